name: A claim is protected from deletion while it is in use
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
      }
    expect:
      code: 201
      stored: { metadata: { finalizers: [kubernetes.io/pvc-protection] } }
---
name: So is a volume
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolume,
        metadata: { name: disk },
        spec: { accessModes: [ReadWriteOnce], capacity: { storage: 1Gi }, hostPath: { path: /data } },
      }
    expect:
      code: 201
      stored: { metadata: { finalizers: [kubernetes.io/pv-protection] } }
---
name: So is a class of attributes
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: storage.k8s.io/v1,
        kind: VolumeAttributesClass,
        metadata: { name: quick },
        driverName: example.com,
        parameters: { iops: '9' },
      }
    expect:
      code: 201
      stored: { metadata: { finalizers: [kubernetes.io/vac-protection] } }
