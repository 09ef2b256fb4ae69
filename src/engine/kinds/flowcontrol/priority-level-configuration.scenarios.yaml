name: the default hand is too large for few queues
steps:
  - action: create
    manager: ci
    object:
      apiVersion: flowcontrol.apiserver.k8s.io/v1
      kind: PriorityLevelConfiguration
      metadata: { name: demo }
      spec: { type: Limited, limited: { limitResponse: { type: Queue, queuing: { queues: 4 } } } }
    expect: { code: 422, invalid: ['spec.limited.limitResponse.queuing.handSize'] }
