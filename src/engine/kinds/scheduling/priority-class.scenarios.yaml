name: its value is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata: { name: demo }
      value: 1000
    expect: { code: 201, stored: { preemptionPolicy: PreemptLowerPriority } }
  - action: merge-patch
    manager: ci
    patch: { value: 2000 }
    expect: { code: 422, invalid: ['value'] }
