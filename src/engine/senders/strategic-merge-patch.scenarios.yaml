name: A list merges by its key, which each item must have
steps:
  - action: create
    manager: me
    object:
      { apiVersion: v1, kind: ServiceAccount, metadata: { name: cook }, secrets: [{ name: a }, { name: b }] }
    expect: { code: 201 }
  - action: strategic-merge-patch
    manager: me
    patch: { secrets: [{ name: c }, { name: a, $patch: delete }] }
    expect: { code: 200, stored: { secrets: [{ name: c }, { name: b }] } }
  - action: strategic-merge-patch
    manager: me
    patch: { secrets: [{ namespace: kitchen }] }
    expect: { code: 500, message: 'does not contain declared merge key: name' }
