name: it reaches nodes in one way
steps:
  - action: create
    manager: ci
    object:
      apiVersion: resource.k8s.io/v1
      kind: ResourceSlice
      metadata: { name: demo }
      spec: { driver: gpu, nodeName: a, allNodes: true, pool: { name: a, resourceSliceCount: 1 } }
    expect: { code: 422, invalid: ['spec'] }
