name: Its pods run for ever
steps:
  - action: create
    manager: me
    object:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: { name: web }
      spec:
        selector: { matchLabels: { app: web } }
        template:
          { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: 'web:1' }] } }
    expect: { code: 201, stored: { spec: { replicas: 1 } } }
  - action: merge-patch
    manager: me
    patch: { spec: { template: { spec: { restartPolicy: Never, activeDeadlineSeconds: 60 } } } }
    expect:
      { code: 422, invalid: [spec.template.spec.restartPolicy, spec.template.spec.activeDeadlineSeconds] }
