name: its handler is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: node.k8s.io/v1
      kind: RuntimeClass
      metadata: { name: demo }
      handler: sandbox
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { handler: other }
    expect: { code: 422, invalid: ['handler'] }
