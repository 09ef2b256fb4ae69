name: its spec is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttachment
      metadata: { name: demo }
      spec: { attacher: disk, nodeName: a, source: { persistentVolumeName: data } }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { nodeName: b } }
    expect: { code: 422, invalid: ['spec'] }
