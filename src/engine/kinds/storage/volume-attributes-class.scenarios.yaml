name: its parameters are fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttributesClass
      metadata: { name: demo }
      driverName: disk.example.com
      parameters: { iops: '3000' }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { parameters: { iops: '4000' } }
    expect: { code: 422, invalid: ['parameters'] }
