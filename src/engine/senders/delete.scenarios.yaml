name: The object waits for its finalizer, and goes with it
steps:
  - action: create
    manager: me
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu, finalizers: [example.com/a] } }
    expect: { code: 201 }
  - action: delete
    expect: { code: 200, stored: { metadata: { deletionGracePeriodSeconds: 0 } } }
  - action: merge-patch
    manager: me
    patch: { metadata: { finalizers: null } }
    expect: { code: 200, stored: null }
