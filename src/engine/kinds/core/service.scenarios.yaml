name: a headless Service stays headless
steps:
  - action: apply
    manager: ci
    object:
      apiVersion: v1
      kind: Service
      metadata: { name: demo }
      spec: { clusterIP: None, selector: { app: db }, ports: [{ port: 5432 }] }
    expect: { code: 201, stored: { spec: { ports: [{ targetPort: 5432, protocol: TCP }] } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { clusterIP: null } }
    expect: { code: 200, stored: { spec: { clusterIP: None } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { type: NodePort } }
    expect: { code: 422, invalid: ['spec.clusterIPs[0]'] }
---
name: node ports go with the type that needed them
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Service
      metadata: { name: demo }
      spec: { type: NodePort, ports: [{ port: 80, nodePort: 30080 }] }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { ports: [{ port: 80, nodePort: 80 }] } }
    expect: { code: 422, invalid: ['spec.ports[0].nodePort'], message: '30000-32767' }
  - action: merge-patch
    manager: ci
    patch: { spec: { type: ClusterIP } }
    expect: { code: 200, stored: { spec: { externalTrafficPolicy: null, ports: [{ nodePort: null }] } } }
---
name: the allocator has errors of its own for a health check's port, and for a repeat in an update
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Service
      metadata: { name: demo }
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        healthCheckNodePort: 30615
        ports: [{ port: 80, nodePort: 30615 }]
    expect: { code: 500, message: 'HealthCheck NodePort 30615: provided port is already allocated' }
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Service
      metadata: { name: demo }
      spec: { type: NodePort, ports: [{ port: 80, nodePort: 30615 }] }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 8080 } }
    expect: { code: 500, message: 'HealthCheck NodePort 8080: provided port is not in the valid range' }
  - action: merge-patch
    manager: ci
    patch:
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        healthCheckNodePort: 30615
        ports: [{ port: 80, nodePort: 30616 }]
    expect: { code: 500, message: 'HealthCheck NodePort 30615: provided port is already allocated' }
  - action: merge-patch
    manager: ci
    patch:
      { spec: { ports: [{ name: a, port: 80, nodePort: 30615 }, { name: b, port: 81, nodePort: 30615 }] } }
    expect: { code: 500, message: 'duplicate nodePort: {TCP 30615}' }
  - action: merge-patch
    manager: ci
    patch: { spec: { type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30617 } }
    expect: { code: 200, stored: { spec: { healthCheckNodePort: 30617 } } }
---
name: two protocols share a node port only under one number, or in an update
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Service
      metadata: { name: demo }
      spec:
        type: NodePort
        ports: [{ name: a, port: 80, nodePort: 30471 }, { name: b, port: 53, protocol: UDP, nodePort: 30471 }]
    expect: { code: 422, invalid: ['spec.ports[1].nodePort'], message: 'already allocated' }
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Service
      metadata: { name: demo }
      spec:
        type: NodePort
        ports: [{ name: a, port: 53, nodePort: 30471 }, { name: b, port: 53, protocol: UDP, nodePort: 30471 }]
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch:
      spec:
        ports: [{ name: a, port: 80, nodePort: 30472 }, { name: b, port: 53, protocol: UDP, nodePort: 30472 }]
    expect: { code: 200 }
