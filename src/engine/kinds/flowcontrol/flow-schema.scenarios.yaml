name: the first place is reserved
steps:
  - action: create
    manager: ci
    object:
      apiVersion: flowcontrol.apiserver.k8s.io/v1
      kind: FlowSchema
      metadata: { name: demo }
      spec: { priorityLevelConfiguration: { name: workload-low }, matchingPrecedence: 1 }
    expect: { code: 422, invalid: ['spec.matchingPrecedence'] }
  - action: create
    manager: ci
    object:
      apiVersion: flowcontrol.apiserver.k8s.io/v1
      kind: FlowSchema
      metadata: { name: demo }
      spec: { priorityLevelConfiguration: { name: workload-low }, matchingPrecedence: -1 }
    expect: { code: 422, invalid: ['spec.matchingPrecedence'] }
