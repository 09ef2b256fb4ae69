name: attachRequired is fixed, and blamed under another spelling
steps:
  - action: create
    manager: ci
    object:
      apiVersion: storage.k8s.io/v1
      kind: CSIDriver
      metadata: { name: demo }
      spec: {}
    expect: { code: 201, stored: { spec: { attachRequired: true } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { attachRequired: false } }
    expect: { code: 422, invalid: ['spec.attachedRequired'] }
