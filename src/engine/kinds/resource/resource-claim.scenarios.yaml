name: it asks for one device by default, and for good
steps:
  - action: create
    manager: ci
    object:
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaim
      metadata: { name: demo }
      spec: { devices: { requests: [{ name: gpu, exactly: { deviceClassName: gpu } }] } }
    expect: { code: 201, stored: { spec: { devices: { requests: [{ exactly: { count: 1 } }] } } } }
  - action: json-patch
    manager: ci
    patch: [{ op: replace, path: /spec/devices/requests/0/exactly/count, value: 2 }]
    expect: { code: 422, invalid: ['spec'] }
