name: It counts its templates, and either surges or goes without
steps:
  - action: create
    manager: me
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: { name: web }
      spec:
        selector: { matchLabels: { app: web } }
        template:
          { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: 'web:1' }] } }
    expect: { code: 201 }
  - action: merge-patch
    manager: me
    patch: { spec: { template: { spec: { hostPID: true } } } }
    expect:
      { code: 200, stored: { metadata: { annotations: { deprecated.daemonset.template.generation: '2' } } } }
  - action: merge-patch
    manager: me
    patch: { spec: { updateStrategy: { rollingUpdate: { maxSurge: 1 } } } }
    expect: { code: 422, invalid: [spec.updateStrategy.rollingUpdate.maxSurge] }
