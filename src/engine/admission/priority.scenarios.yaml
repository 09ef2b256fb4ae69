name: A Pod takes its priority from its class, or from the default one
surroundings:
  - {
      apiVersion: scheduling.k8s.io/v1,
      kind: PriorityClass,
      metadata: { name: usual },
      value: 10,
      globalDefault: true,
      preemptionPolicy: Never,
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { priorityClassName: absent, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'no PriorityClass with name absent was found'
      blames: ['spec.priorityClassName']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { priority: 5, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'the integer value of priority (5) must not be provided in pod spec; priority admission controller computed 10'
      blames: ['spec.priority']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
      stored: { spec: { priorityClassName: usual, priority: 10, preemptionPolicy: Never } }
---
name: The system's classes are always there
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { priorityClassName: system-node-critical, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
      stored: { spec: { priority: 2000001000 } }
---
name: There is one default class
surroundings:
  - {
      apiVersion: scheduling.k8s.io/v1,
      kind: PriorityClass,
      metadata: { name: usual },
      value: 10,
      globalDefault: true,
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: scheduling.k8s.io/v1,
        kind: PriorityClass,
        metadata: { name: other },
        value: 20,
        globalDefault: true,
      }
    expect:
      code: 403
      message: 'PriorityClass usual is already marked as default. Only one default can exist'
      blames: ['globalDefault']
  - action: create
    manager: ci
    object: { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: other }, value: 20 }
    expect:
      code: 201
