name: Only the image and a few more fields can change
steps:
  - action: create
    manager: me
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: web }
      spec:
        containers: [{ name: app, image: 'web:1', resources: { limits: { cpu: 1, memory: 1Gi } } }]
    expect:
      code: 201
      stored:
        spec: { containers: [{ resources: { requests: { cpu: '1', memory: 1Gi } } }] }
        status: { qosClass: Guaranteed }
  - action: strategic-merge-patch
    manager: me
    patch: { spec: { containers: [{ name: app, image: 'web:2' }] } }
    expect: { code: 200, stored: { metadata: { generation: 2 } } }
  - action: strategic-merge-patch
    manager: me
    patch: { spec: { containers: [{ name: app, resources: { limits: { memory: '1073741824' } } }] } }
    expect: { code: 200, stored: { metadata: { generation: 2 } } }
  - action: strategic-merge-patch
    manager: me
    patch: &larger
      spec: { containers: [{ name: app, resources: { requests: { cpu: 2 }, limits: { cpu: 2 } } }] }
    expect: { code: 422, invalid: [spec] }
  - action: strategic-merge-patch
    manager: me
    subresource: resize
    patch: *larger
    expect: { code: 200, stored: { spec: { containers: [{ resources: { limits: { cpu: '2' } } }] } } }
  - action: strategic-merge-patch
    manager: me
    subresource: resize
    patch: { spec: { containers: [{ name: app, resources: { limits: { cpu: 3 } } }] } }
    expect: { code: 422, message: Pod QOS Class may not change }
  - action: merge-patch
    manager: me
    subresource: ephemeralcontainers
    patch: { spec: { ephemeralContainers: [{ name: debug, image: 'tools:1' }], hostname: ignored } }
    expect: { code: 200, stored: { spec: { ephemeralContainers: [{ name: debug }], hostname: null } } }
  - action: merge-patch
    manager: me
    subresource: ephemeralcontainers
    patch: { spec: { ephemeralContainers: null } }
    expect: { code: 422, invalid: [spec.ephemeralContainers] }
  - action: merge-patch
    manager: kubelet
    subresource: status
    patch: { status: { podIPs: [{ ip: 192.0.2.1 }, { ip: 192.0.2.2 }] } }
    expect: { code: 422, invalid: [status.podIPs] }
---
name: A create drops what feature gates leave off, and warns of what is doubtful
steps:
  - action: create
    manager: me
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: web, labels: { release: blue } }
      spec:
        nodeSelector: { beta.kubernetes.io/os: linux }
        volumes: [{ name: model, image: { reference: 'model:1' } }]
        containers:
          - name: app
            image: web
            restartPolicy: Never
            resources: { limits: { memory: 100m } }
            volumeMounts: [{ name: model, mountPath: /model }]
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {}
            matchLabelKeys: [release]
    expect:
      code: 201
      warnings: [deprecated since v1.14, 'limits[memory]: fractional', 'requests[memory]: fractional']
      stored:
        spec:
          volumes: null
          containers: [{ imagePullPolicy: Always, restartPolicy: null, volumeMounts: null }]
          topologySpreadConstraints:
            - labelSelector: { matchExpressions: [{ key: release, operator: In, values: [blue] }] }
