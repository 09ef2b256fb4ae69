name: only a ClusterRole can name URLs
steps:
  - action: create
    manager: ci
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: demo }
      rules: [{ nonResourceURLs: [/metrics], verbs: [get] }]
    expect: { code: 422, invalid: ['rules[0].nonResourceURLs'] }
