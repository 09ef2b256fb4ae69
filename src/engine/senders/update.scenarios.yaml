name: It needs the object, and removes all that it leaves out
steps:
  - action: update
    manager: me
    object: &soup { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 404 }
  - action: create
    manager: other
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { cake: plum } }
    expect: { code: 201 }
  - action: update
    manager: me
    object: *soup
    expect: { code: 200, stored: { data: { soup: leek, cake: null } } }
