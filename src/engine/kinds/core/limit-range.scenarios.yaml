name: a maximum becomes the default, which a lower maximum then contradicts
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: LimitRange
      metadata: { name: demo, namespace: kube-public }
      spec: { limits: [{ type: Container, max: { cpu: '2' } }] }
    expect:
      { code: 201, stored: { spec: { limits: [{ default: { cpu: '2' }, defaultRequest: { cpu: '2' } }] } } }
  - action: json-patch
    manager: ci
    patch: [{ op: replace, path: /spec/limits/0/max/cpu, value: '1' }]
    expect: { code: 422, invalid: ['spec.limits[0].default[cpu]', 'spec.limits[0].defaultRequest[cpu]'] }
