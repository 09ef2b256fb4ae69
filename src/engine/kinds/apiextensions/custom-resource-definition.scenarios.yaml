name: A CRD gets its names and stored version, and must keep that version and a structural schema
steps:
  - action: create
    manager: ci
    object:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: { name: jars.pantry.example.com }
      spec:
        group: pantry.example.com
        names: { kind: Jar, plural: jars }
        scope: Namespaced
        versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }]
    expect:
      code: 201
      stored:
        spec: { names: { singular: jar, listKind: JarList }, conversion: { strategy: None } }
        status: { storedVersions: [v1] }
  - action: json-patch
    manager: ci
    patch:
      [
        {
          op: add,
          path: /spec/versions/0/schema/openAPIV3Schema/x-kubernetes-validations,
          value: [{ rule: 'has(self.lid) || self.size > 1' }],
        },
      ]
    expect:
      {
        code: 422,
        message: "1:4: undefined field 'lid'\n | has(self.lid) || self.size > 1\n | ...^\nERROR: <input>:1:22: undefined field 'size'",
      }
  - action: json-patch
    manager: ci
    patch: [{ op: replace, path: /spec/versions/0/name, value: v2 }]
    expect: { code: 422, invalid: ['status.storedVersions[0]'] }
  - action: json-patch
    manager: ci
    patch:
      [{ op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties, value: { size: { minimum: 1 } } }]
    expect: { code: 422, invalid: ['spec.validation.openAPIV3Schema.properties[size].type'] }
  - action: json-patch
    manager: ci
    patch:
      [
        {
          op: add,
          path: /spec/versions/0/schema/openAPIV3Schema/properties,
          value: { size: { type: integer, minimum: 1, default: 0 } },
        },
      ]
    expect: { code: 422, invalid: ['spec.validation.openAPIV3Schema.properties[size].default'] }
