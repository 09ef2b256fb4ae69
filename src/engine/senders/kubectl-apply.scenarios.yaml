name: It removes what its own file dropped, keeps what others added, and then has nothing to send
steps:
  - action: kubectl-apply
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek, cake: plum } }
    expect: { code: 201 }
  - action: merge-patch
    manager: other
    patch: { data: { tea: green } }
    expect: { code: 200 }
  - action: kubectl-apply
    object: &shorter { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 200, stored: { data: { soup: leek, cake: null, tea: green } } }
  - action: kubectl-apply
    object: *shorter
    expect: { code: 200, patch: {} }
---
name: An unknown field is refused, not dropped
steps:
  - action: kubectl-apply
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, date: { soup: leek } }
    expect: { code: 400, message: unknown field "date", stored: null }
---
name: kubectl reads the labels for itself, and gives up on one that is not text
steps:
  - action: kubectl-apply
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu, labels: { version: 2 } } }
    expect: { code: 0, message: cannot unmarshal number into Go struct field ObjectMeta.metadata.labels }
