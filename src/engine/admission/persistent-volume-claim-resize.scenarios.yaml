name: A claim grows if its class allows it
surroundings:
  - {
      apiVersion: storage.k8s.io/v1,
      kind: StorageClass,
      metadata: { name: elastic },
      provisioner: example.com/disk,
      allowVolumeExpansion: true,
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec:
          {
            accessModes: [ReadWriteOnce],
            resources: { requests: { storage: 1Gi } },
            storageClassName: elastic,
          },
      }
    expect:
      code: 201
  - action: merge-patch
    manager: ci
    subresource: status
    patch: { status: { phase: Bound } }
    expect:
      code: 200
  - action: merge-patch
    manager: ci
    patch: { spec: { resources: { requests: { storage: 2Gi } } } }
    expect:
      code: 200
---
name: A claim of any other class does not
surroundings:
  - {
      apiVersion: storage.k8s.io/v1,
      kind: StorageClass,
      metadata: { name: rigid },
      provisioner: example.com/disk,
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec:
          {
            accessModes: [ReadWriteOnce],
            resources: { requests: { storage: 1Gi } },
            storageClassName: rigid,
          },
      }
    expect:
      code: 201
  - action: merge-patch
    manager: ci
    subresource: status
    patch: { status: { phase: Bound } }
    expect:
      code: 200
  - action: merge-patch
    manager: ci
    patch: { spec: { resources: { requests: { storage: 2Gi } } } }
    expect:
      code: 403
      message: 'only dynamically provisioned pvc can be resized'
      blames: ['spec.resources.requests.storage']
