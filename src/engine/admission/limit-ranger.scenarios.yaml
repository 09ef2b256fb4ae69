name: Defaults fill what a container leaves out, and may then be below its request
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: defaulted } }
  - {
      apiVersion: v1,
      kind: LimitRange,
      metadata: { name: sizes, namespace: defaulted },
      spec:
        { limits: [{ type: Container, default: { cpu: 500m, memory: 1Gi }, defaultRequest: { cpu: 100m } }] },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: defaulted },
        spec: { containers: [{ name: app, image: shop, resources: { requests: { cpu: 1 } } }] },
      }
    expect:
      code: 422
      message: 'must be less than or equal to cpu limit of 500m'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: defaulted },
        spec: { containers: [{ name: app, image: shop, resources: { limits: { memory: 2Gi } } }] },
      }
    expect:
      code: 201
      stored:
        {
          metadata:
            {
              annotations:
                {
                  kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app',
                },
            },
          spec:
            {
              containers:
                [{ resources: { requests: { cpu: 100m, memory: 2Gi }, limits: { cpu: 500m, memory: 2Gi } } }],
            },
        }
---
name: A container has bounds and a ratio
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: bounded } }
  - {
      apiVersion: v1,
      kind: LimitRange,
      metadata: { name: sizes, namespace: bounded },
      spec:
        {
          limits:
            [{ type: Container, min: { cpu: 100m }, max: { cpu: 1 }, maxLimitRequestRatio: { cpu: 4 } }],
        },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: bounded },
        spec:
          {
            containers:
              [{ name: app, image: shop, resources: { requests: { cpu: 50m }, limits: { cpu: 2 } } }],
          },
      }
    expect:
      code: 403
      message: '[minimum cpu usage per Container is 100m, but request is 50m, maximum cpu usage per Container is 1, but limit is 2, cpu max limit to request ratio per Container is 4, but provided ratio is 40.000000]'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: bounded },
        spec: { containers: [{ name: app, image: shop, resources: { limits: { cpu: 2 } } }] },
      }
    expect:
      code: 403
      message: 'maximum cpu usage per Container is 1, but limit is 2'
      blames: ['spec.containers[0].resources.limits.cpu']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: bounded },
        spec: { containers: [{ name: app, image: shop, resources: { requests: { cpu: 250m } } }] },
      }
    expect:
      code: 201
---
name: A pod's total has its sidecars in it
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: totalled } }
  - {
      apiVersion: v1,
      kind: LimitRange,
      metadata: { name: sizes, namespace: totalled },
      spec: { limits: [{ type: Pod, max: { memory: 1Gi } }] },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: totalled },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'maximum memory usage per Pod is 1Gi.  No limit is specified'
      blames: ['spec.containers[0].resources.limits.memory']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: totalled },
        spec:
          {
            initContainers:
              [
                {
                  name: proxy,
                  image: proxy,
                  restartPolicy: Always,
                  resources: { limits: { memory: 512Mi } },
                },
              ],
            containers: [{ name: app, image: shop, resources: { limits: { memory: 768Mi } } }],
          },
      }
    expect:
      code: 403
      message: 'but limit is 1280Mi'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: totalled },
        spec:
          {
            initContainers: [{ name: setup, image: shop, resources: { limits: { memory: 512Mi } } }],
            containers: [{ name: app, image: shop, resources: { limits: { memory: 768Mi } } }],
          },
      }
    expect:
      code: 201
---
name: A claim is bounded by its request
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: disks } }
  - {
      apiVersion: v1,
      kind: LimitRange,
      metadata: { name: sizes, namespace: disks },
      spec: { limits: [{ type: PersistentVolumeClaim, min: { storage: 1Gi }, max: { storage: 5Gi } }] },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data, namespace: disks },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 6Gi } } },
      }
    expect:
      code: 403
      message: 'maximum storage usage per PersistentVolumeClaim is 5Gi, but request is 6Gi'
      blames: ['spec.resources.requests.storage']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data, namespace: disks },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1G } } },
      }
    expect:
      code: 403
      message: 'minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 1G'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data, namespace: disks },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 5Gi } } },
      }
    expect:
      code: 201
