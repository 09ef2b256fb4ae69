name: it may gain expansion, and little else
steps:
  - action: create
    manager: ci
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: { name: demo }
      provisioner: disk.example.com
    expect: { code: 201, stored: { reclaimPolicy: Delete, volumeBindingMode: Immediate } }
  - action: merge-patch
    manager: ci
    patch: { allowVolumeExpansion: true }
    expect: { code: 200 }
  - action: merge-patch
    manager: ci
    patch: { parameters: { type: ssd }, reclaimPolicy: Retain }
    expect: { code: 422, invalid: ['parameters', 'reclaimPolicy'] }
---
name: empty parameters pass on a create, and are a change the second time
steps:
  - action: apply
    manager: ci
    object: &class
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: { name: demo }
      provisioner: disk.example.com
      parameters: {}
    expect: { code: 201 }
  - action: apply
    manager: ci
    object: *class
    expect: { code: 422, invalid: [parameters] }
