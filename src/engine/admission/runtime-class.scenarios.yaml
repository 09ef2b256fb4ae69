name: A Pod gets its runtime's overhead and nodes
surroundings:
  - {
      apiVersion: node.k8s.io/v1,
      kind: RuntimeClass,
      metadata: { name: sandbox },
      handler: runsc,
      overhead: { podFixed: { cpu: 50m } },
      scheduling: { nodeSelector: { pool: sandbox } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { runtimeClassName: absent, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'pod rejected: RuntimeClass "absent" not found'
      blames: ['spec.runtimeClassName']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { overhead: { cpu: 50m }, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'Pod Overhead set without corresponding RuntimeClass defined Overhead'
      blames: ['spec.overhead']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { runtimeClassName: sandbox, overhead: { cpu: 1 }, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: "Pod's Overhead doesn't match"
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec:
          {
            runtimeClassName: sandbox,
            nodeSelector: { pool: shared },
            containers: [{ name: app, image: shop }],
          },
      }
    expect:
      code: 403
      message: 'conflict: runtimeClass.scheduling.nodeSelector[pool] = sandbox; pod.spec.nodeSelector[pool] = shared'
      blames: ['spec.nodeSelector.pool']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { runtimeClassName: sandbox, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
      stored: { spec: { overhead: { cpu: 50m }, nodeSelector: { pool: sandbox } } }
