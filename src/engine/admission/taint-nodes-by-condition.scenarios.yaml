name: A new Node is not ready
surroundings: []
steps:
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: Node, metadata: { name: worker } }
    expect:
      code: 201
      stored: { spec: { taints: [{ key: node.kubernetes.io/not-ready, effect: NoSchedule }] } }
