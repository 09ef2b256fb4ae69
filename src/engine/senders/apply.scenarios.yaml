name: Another manager's value is a conflict until it is forced
steps:
  - action: apply
    manager: first
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 201 }
  - action: apply
    manager: second
    object: &pea { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: pea } }
    expect: { code: 409, message: 'conflict with "first": .data.soup' }
  - action: apply
    manager: second
    force: true
    object: *pea
    expect: { code: 200, stored: { data: { soup: pea }, metadata: { managedFields: [{ manager: second }] } } }
---
name: kubectl takes over from client-side apply, and a plain client does not
steps:
  - action: kubectl-apply
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek, cake: plum } }
    expect: { code: 201 }
  - action: apply
    manager: robot
    object: &shorter { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 200, stored: { data: { cake: plum } } }
  - action: kubectl-apply
    serverSide: true
    object: *shorter
    expect: { code: 200, stored: { data: { soup: leek, cake: null } } }
