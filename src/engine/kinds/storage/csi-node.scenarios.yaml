name: a driver is listed once
steps:
  - action: create
    manager: ci
    object:
      apiVersion: storage.k8s.io/v1
      kind: CSINode
      metadata: { name: demo }
      spec: { drivers: [{ name: disk, nodeID: a }, { name: disk, nodeID: b }] }
    expect: { code: 422, invalid: ['spec.drivers[1].name'] }
