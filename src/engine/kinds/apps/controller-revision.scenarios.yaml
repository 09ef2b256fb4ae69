name: Only its number can change
steps:
  - action: create
    manager: me
    object:
      apiVersion: apps/v1
      kind: ControllerRevision
      metadata: { name: web }
      data: { replicas: 1 }
    expect: { code: 201 }
  - action: merge-patch
    manager: me
    patch: { revision: 2 }
    expect: { code: 200, stored: { revision: 2 } }
  - action: merge-patch
    manager: me
    patch: { data: { replicas: 2 } }
    expect: { code: 422, invalid: [data] }
