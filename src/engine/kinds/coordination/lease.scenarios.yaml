name: an update creates it, and the next needs its version
steps:
  - action: update
    manager: ci
    object:
      apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: { name: demo }
      spec: { holderIdentity: a }
    expect: { code: 201 }
  - action: update
    manager: ci
    object:
      apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: { name: demo }
      spec: { holderIdentity: b }
    expect: { code: 422, invalid: ['metadata.resourceVersion'] }
