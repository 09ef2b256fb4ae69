name: A list is replaced whole, and null removes a key
steps:
  - action: create
    manager: me
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: menu, finalizers: [example.com/a, example.com/b] }
      data: { soup: leek, cake: plum }
    expect: { code: 201 }
  - action: merge-patch
    manager: me
    patch: { metadata: { finalizers: [example.com/c] }, data: { soup: null } }
    expect:
      code: 200
      stored: { metadata: { finalizers: [example.com/c] }, data: { soup: null, cake: plum } }
