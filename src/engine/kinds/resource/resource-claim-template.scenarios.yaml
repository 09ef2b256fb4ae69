name: a constraint names requests of its claim
steps:
  - action: create
    manager: ci
    object:
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaimTemplate
      metadata: { name: demo }
      spec: { spec: { devices: { constraints: [{ requests: [gpu], matchAttribute: example.com/numa }] } } }
    expect: { code: 422, invalid: ['spec.spec.devices.constraints[0].requests[0]'] }
