name: switching to maxUnavailable must remove minAvailable
steps:
  - action: create
    manager: ci
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: { name: demo }
      spec: { minAvailable: 1 }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { maxUnavailable: 25% } }
    expect: { code: 422, invalid: ['spec'] }
  - action: merge-patch
    manager: ci
    patch: { spec: { maxUnavailable: 25%, minAvailable: null } }
    expect: { code: 200, stored: { metadata: { generation: 2 } } }
  - action: update
    manager: ci
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: { name: demo }
      spec: { minAvailable: 2 }
    expect: { code: 422, invalid: ['metadata.resourceVersion'] }
