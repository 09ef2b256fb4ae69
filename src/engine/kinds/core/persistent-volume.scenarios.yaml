name: the source is fixed, and the reclaim policy is not
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: PersistentVolume
      metadata: { name: demo }
      spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteMany], nfs: { server: nas, path: /a } }
    expect: { code: 201, stored: { spec: { persistentVolumeReclaimPolicy: Retain } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { nfs: { path: /b } } }
    expect: { code: 422, invalid: ['spec.persistentvolumesource'] }
  - action: merge-patch
    manager: ci
    patch: { spec: { persistentVolumeReclaimPolicy: Recycle } }
    expect: { code: 200, warnings: [deprecated] }
