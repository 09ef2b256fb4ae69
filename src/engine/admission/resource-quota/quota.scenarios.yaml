name: A quota on compute needs every container to say what it uses
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: computing } }
  - {
      apiVersion: v1,
      kind: ResourceQuota,
      metadata: { name: share, namespace: computing },
      spec: { hard: { requests.cpu: 1, limits.memory: 1Gi } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: computing },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'failed quota: share: must specify limits.memory for: app; requests.cpu for: app'
      blames: ['spec.containers[0].resources.limits.memory', 'spec.containers[0].resources.requests.cpu']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: computing },
        spec:
          { containers: [{ name: app, image: shop, resources: { limits: { cpu: 1500m, memory: 1Gi } } }] },
      }
    expect:
      code: 403
      message: 'exceeded quota: share, requested: requests.cpu=1500m, used: requests.cpu=0, limited: requests.cpu=1'
      blames: ['spec.containers[0].resources.requests.cpu']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: computing },
        spec: { resources: { limits: { cpu: 1, memory: 1Gi } }, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
---
name: A scope leaves other pods alone
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: scoped } }
  - {
      apiVersion: v1,
      kind: ResourceQuota,
      metadata: { name: share, namespace: scoped },
      spec: { hard: { pods: 0 }, scopes: [BestEffort] },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: scoped },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'requested: pods=1, used: pods=0, limited: pods=0'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: scoped },
        spec: { containers: [{ name: app, image: shop, resources: { requests: { cpu: 100m } } }] },
      }
    expect:
      code: 201
---
name: An update is charged for what it adds
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: exposed } }
  - {
      apiVersion: v1,
      kind: ResourceQuota,
      metadata: { name: share, namespace: exposed },
      spec: { hard: { services: 1, services.nodeports: 1 } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Service,
        metadata: { name: web, namespace: exposed },
        spec: { type: ClusterIP, ports: [{ name: a, port: 80 }] },
      }
    expect:
      code: 201
  - action: merge-patch
    manager: ci
    patch: { spec: { type: NodePort } }
    expect:
      code: 200
  - action: merge-patch
    manager: ci
    patch: { spec: { ports: [{ name: a, port: 80 }, { name: b, port: 81 }] } }
    expect:
      code: 403
      message: 'requested: services.nodeports=1, used: services.nodeports=1, limited: services.nodeports=1'
      blames: ['spec.type']
---
name: Storage is capped by class
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: stored } }
  - {
      apiVersion: v1,
      kind: ResourceQuota,
      metadata: { name: share, namespace: stored },
      spec: { hard: { tape.storageclass.storage.k8s.io/requests.storage: 1Gi } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data, namespace: stored },
        spec:
          { accessModes: [ReadWriteOnce], resources: { requests: { storage: 2Gi } }, storageClassName: tape },
      }
    expect:
      code: 403
      message: 'requested: tape.storageclass.storage.k8s.io/requests.storage=2Gi'
      blames: ['spec.resources.requests.storage']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data, namespace: stored },
        spec:
          { accessModes: [ReadWriteOnce], resources: { requests: { storage: 2Gi } }, storageClassName: disk },
      }
    expect:
      code: 201
---
name: Any kind can be counted
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: counted } }
  - {
      apiVersion: v1,
      kind: ResourceQuota,
      metadata: { name: share, namespace: counted },
      spec: { hard: { count/deployments.apps: 0 } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: apps/v1,
        kind: Deployment,
        metadata: { name: web, namespace: counted },
        spec:
          {
            selector: { matchLabels: { app: web } },
            template:
              { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: shop }] } },
          },
      }
    expect:
      code: 403
      message: 'deployments.apps "web" is forbidden: exceeded quota: share, requested: count/deployments.apps=1'
---
name: Devices are capped by class
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: devices } }
  - {
      apiVersion: v1,
      kind: ResourceQuota,
      metadata: { name: share, namespace: devices },
      spec: { hard: { gpu.deviceclass.resource.k8s.io/devices: 4 } },
    }
steps:
  - action: create
    manager: ci
    object:
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaim
      metadata: { name: cards, namespace: devices }
      spec:
        devices:
          requests:
            - { name: one, exactly: { deviceClassName: gpu } }
            - name: more
              firstAvailable:
                - { name: all, deviceClassName: gpu, allocationMode: All }
                - { name: two, deviceClassName: gpu, count: 2 }
    expect: { code: 403, message: 'requested: gpu.deviceclass.resource.k8s.io/devices=33' }
