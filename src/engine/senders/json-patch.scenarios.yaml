name: The server is laxer than the RFC, and a failed test stores nothing
steps:
  - action: create
    manager: me
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 201 }
  - action: json-patch
    manager: me
    patch: [{ op: replace, path: /data/cake, value: plum }]
    expect: { code: 200, stored: { data: { soup: leek, cake: plum } } }
  - action: json-patch
    manager: me
    patch: [{ op: remove, path: /data/cake }, { op: test, path: /data/soup, value: pea }]
    expect: { code: 422, stored: { data: { cake: plum } } }
