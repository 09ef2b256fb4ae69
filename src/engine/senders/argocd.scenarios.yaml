name: A sync overwrites an ignored field, unless it is told to respect it
steps:
  - action: argocd
    release: lunch
    object: &menu { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect:
      code: 201
      stored:
        { metadata: { annotations: { argocd.argoproj.io/tracking-id: 'lunch:/ConfigMap:default/menu' } } }
  - &edit
    action: merge-patch
    manager: kubectl-edit
    patch: { data: { soup: pea } }
    expect: { code: 200 }
  - action: argocd
    settings: 'ignoreDifferences: [{ kind: ConfigMap, jsonPointers: [/data/soup] }]'
    object: *menu
    expect: { code: 200, stored: { data: { soup: leek } } }
  - *edit
  - action: argocd
    settings: |
      ignoreDifferences: [{ kind: ConfigMap, jsonPointers: [/data/soup] }]
      syncPolicy: { syncOptions: [RespectIgnoreDifferences=true] }
    object: *menu
    expect: { code: 200, stored: { data: { soup: pea } } }
---
name: A server-side sync takes over the fields of kubectl apply
steps:
  - action: kubectl-apply
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: pea, cake: plum } }
    expect: { code: 201 }
  - action: argocd
    serverSide: true
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 200, stored: { data: { soup: leek, cake: null } } }
