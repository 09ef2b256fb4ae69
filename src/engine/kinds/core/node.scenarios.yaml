name: a pod range can be set once, and taints are blamed under metadata
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Node
      metadata: { name: demo }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { podCIDR: 10.244.1.0/24 } }
    expect: { code: 200, stored: { spec: { podCIDRs: [10.244.1.0/24] } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { podCIDR: 10.244.2.0/24, taints: [{ key: db }] } }
    expect: { code: 422, invalid: ['spec.podCIDRs', 'metadata.taints[0].effect'] }
