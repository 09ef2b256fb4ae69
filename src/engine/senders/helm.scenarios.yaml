name: Helm 3 overwrites a hand edit, and Helm 4 repeats its method
steps:
  - action: helm3
    object: &menu { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect: { code: 201, stored: { metadata: { labels: { app.kubernetes.io/managed-by: Helm } } } }
  - action: merge-patch
    manager: kubectl-edit
    patch: { data: { soup: pea, cake: plum } }
    expect: { code: 200 }
  - action: helm4
    object: *menu
    expect: { code: 200, stored: { data: { soup: leek, cake: plum } } }
---
name: A release that Helm 4 installed meets a hand edit with a conflict
steps:
  - action: helm4
    object: &board { apiVersion: v1, kind: ConfigMap, metadata: { name: board }, data: { soup: leek } }
    expect: { code: 201 }
  - action: merge-patch
    manager: kubectl-edit
    patch: { data: { soup: pea } }
    expect: { code: 200 }
  - action: helm4
    object: *board
    expect: { code: 409, message: 'conflict with "kubectl-edit"' }
  - action: helm4
    force: true
    object: *board
    expect: { code: 200, stored: { data: { soup: leek } } }
---
name: Drift in a custom resource survives Helm 3
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: ovens.kitchen.example }
    spec:
      group: kitchen.example
      scope: Namespaced
      names: { kind: Oven, plural: ovens }
      versions:
        - name: v1
          served: true
          storage: true
          schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } }
steps:
  - action: helm3
    object:
      { apiVersion: kitchen.example/v1, kind: Oven, metadata: { name: big }, spec: { heat: 180, fan: 1 } }
    expect: { code: 201 }
  - action: merge-patch
    manager: kubectl-edit
    patch: { spec: { heat: 250 } }
    expect: { code: 200 }
  - action: helm3
    object:
      { apiVersion: kitchen.example/v1, kind: Oven, metadata: { name: big }, spec: { heat: 180, fan: 2 } }
    expect: { code: 200, stored: { spec: { heat: 250, fan: 2 } } }
---
name: An object that Helm did not make has to be taken over
steps:
  - action: create
    manager: kubectl-create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: pantry }, data: { cake: plum } }
    expect: { code: 201 }
  - action: helm3
    object: &pantry { apiVersion: v1, kind: ConfigMap, metadata: { name: pantry }, data: { soup: leek } }
    expect: { code: 0, message: invalid ownership metadata }
  - action: helm3
    takeOwnership: true
    object: *pantry
    expect: { code: 200, stored: { data: { soup: leek, cake: plum } } }
