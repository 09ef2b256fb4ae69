name: An unknown field is dropped with a warning, and a name is taken only once
steps:
  - action: create
    manager: me
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, date: { soup: leek } }
    expect: { code: 201, warnings: [unknown field "date"], stored: { date: null } }
  - action: create
    manager: me
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu } }
    expect: { code: 409, message: already exists }
