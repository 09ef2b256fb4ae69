name: a service account needs its namespace
steps:
  - action: create
    manager: ci
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: { name: demo }
      roleRef: { kind: ClusterRole, name: reader }
      subjects: [{ kind: ServiceAccount, name: web }]
    expect: { code: 422, invalid: ['subjects[0].namespace'] }
