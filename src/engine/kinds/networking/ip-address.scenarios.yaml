name: its parent is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: networking.k8s.io/v1
      kind: IPAddress
      metadata: { name: 192.0.2.1 }
      spec: { parentRef: { resource: gateways, name: a } }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { parentRef: { name: b } } }
    expect: { code: 422, invalid: ['spec.parentRef'] }
