name: the role is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: demo }
      roleRef: { kind: Role, name: reader }
      subjects: [{ kind: User, name: reader }]
    expect: { code: 201, stored: { subjects: [{ apiGroup: rbac.authorization.k8s.io }] } }
  - action: merge-patch
    manager: ci
    patch: { roleRef: { name: writer } }
    expect: { code: 422, invalid: ['roleRef'] }
