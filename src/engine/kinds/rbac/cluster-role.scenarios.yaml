name: aggregation needs a selector
steps:
  - action: create
    manager: ci
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: { name: demo }
      aggregationRule: {}
    expect: { code: 422, invalid: ['aggregationRule.clusterRoleSelectors'] }
