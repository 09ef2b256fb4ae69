name: the controller is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata: { name: demo }
      spec: { controller: example.com/a, parameters: { kind: Settings, name: edge } }
    expect: { code: 201, stored: { spec: { parameters: { scope: Cluster } } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { controller: example.com/b } }
    expect: { code: 422, invalid: ['spec.controller'] }
