name: its class is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: storage.k8s.io/v1
      kind: CSIStorageCapacity
      metadata: { name: demo }
      storageClassName: fast
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { storageClassName: slow, capacity: 1Gi }
    expect: { code: 422, invalid: ['storageClassName'] }
