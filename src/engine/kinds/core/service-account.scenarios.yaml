name: a secret is referred to by name alone
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: ServiceAccount
      metadata: { name: demo }
      secrets: [{ name: token, namespace: other }]
    expect: { code: 201, stored: { secrets: [{ name: token, namespace: null }] } }
