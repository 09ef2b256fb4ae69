name: A list is replaced whole, and null removes a key
steps:
  - action: create
    manager: me
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: menu, finalizers: [example.com/a, example.com/b] }
      data: { soup: leek, cake: plum }
    expect: { code: 201 }
  - action: merge-patch
    manager: me
    patch: { metadata: { finalizers: [example.com/c] }, data: { soup: null } }
    expect:
      code: 200
      stored: { metadata: { finalizers: [example.com/c] }, data: { soup: null, cake: plum } }
---
name: A custom resource's managedFields are cleared by one empty entry, and not by an empty list
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: trays.merge.patchbay.test }
    spec:
      group: merge.patchbay.test
      scope: Namespaced
      names: { kind: Tray, plural: trays }
      versions:
        - name: v1
          served: true
          storage: true
          schema: { openAPIV3Schema: { type: object, properties: { size: { type: integer } } } }
steps:
  - action: create
    manager: me
    object: { apiVersion: merge.patchbay.test/v1, kind: Tray, metadata: { name: tea }, size: 1 }
    expect: { code: 201 }
  - action: merge-patch
    manager: me
    patch: { metadata: { managedFields: [] } }
    expect: { code: 200, stored: { metadata: { managedFields: [{ manager: me }] } } }
  - action: merge-patch
    manager: me
    patch: { metadata: { managedFields: [{}] } }
    expect: { code: 200, stored: { metadata: { managedFields: null } } }
