name: a bound claim cannot shrink or change its class
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { name: demo }
      spec:
        { accessModes: [ReadWriteOnce], storageClassName: fast, resources: { requests: { storage: 10Gi } } }
    expect: { code: 201, stored: { spec: { volumeMode: Filesystem } } }
  - action: merge-patch
    manager: ci
    subresource: status
    patch: { status: { phase: Bound, capacity: { storage: 10Gi } } }
    expect: { code: 200 }
  - action: merge-patch
    manager: ci
    patch: { spec: { resources: { requests: { storage: 5Gi } } } }
    expect: { code: 422, invalid: ['spec.resources.requests.storage'] }
  - action: merge-patch
    manager: ci
    patch: { spec: { storageClassName: null } }
    expect: { code: 422, invalid: ['spec'] }
  - action: merge-patch
    manager: ci
    patch: { spec: { resources: null } }
    expect: { code: 422, invalid: ['spec', 'spec.resources[storage]', 'spec.resources.requests.storage'] }
