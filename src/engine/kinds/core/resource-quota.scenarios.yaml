name: scopes are fixed, and must suit the resources
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: ResourceQuota
      metadata: { name: demo, namespace: kube-public }
      spec: { hard: { pods: '10' }, scopes: [BestEffort] }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { hard: { cpu: '1' } } }
    expect: { code: 422, invalid: ['spec.scopes'], message: 'unsupported scope' }
  - action: merge-patch
    manager: ci
    patch: { spec: { scopes: null } }
    expect: { code: 422, invalid: ['spec.scopes'], message: 'immutable' }
