name: What kubectl added goes, and what another manager added stays
steps:
  - action: flux
    object: &menu { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 201 }
  - action: merge-patch
    manager: kubectl-edit
    patch: { data: { cake: plum } }
    expect: { code: 200 }
  - action: merge-patch
    manager: cook
    patch: { data: { soup: pea, tea: mint } }
    expect: { code: 200 }
  - action: flux
    object: *menu
    expect: { code: 200, stored: { data: { soup: leek, tea: mint, cake: null } } }
---
name: With force, a typo deletes the object
steps:
  - action: flux
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 201 }
  - action: flux
    object: &typo { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { so up: leek } }
    expect: { code: 422, stored: { data: { soup: leek } } }
  - action: flux
    settings: 'force: true'
    object: *typo
    expect: { code: 422, stored: null }
