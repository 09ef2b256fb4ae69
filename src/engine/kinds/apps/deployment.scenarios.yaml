name: It keeps its selector, and a rollout must be able to move
steps:
  - action: create
    manager: me
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: web }
      spec:
        selector: { matchLabels: { app: web } }
        template:
          { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: 'web:1' }] } }
    expect: { code: 201, stored: { spec: { replicas: 1, strategy: { rollingUpdate: { maxSurge: 25% } } } } }
  - action: merge-patch
    manager: me
    patch: { spec: { selector: { matchLabels: { tier: front } } } }
    expect: { code: 422, invalid: [spec.selector, spec.template.metadata.labels] }
  - action: merge-patch
    manager: me
    patch: { spec: { strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 0% } } } }
    expect: { code: 422, invalid: [spec.strategy.rollingUpdate.maxUnavailable] }
  - action: merge-patch
    manager: me
    patch: { spec: { strategy: { rollingUpdate: { maxSurge: '' } } } }
    expect: { code: 422, invalid: [spec.strategy.rollingUpdate.maxSurge] }
  - action: merge-patch
    manager: me
    patch: { spec: { minReadySeconds: 600, replicas: -1 } }
    expect: { code: 422, invalid: [spec.progressDeadlineSeconds, spec.replicas] }
  - action: merge-patch
    manager: me
    subresource: status
    patch: { status: { replicas: 1, readyReplicas: 2 } }
    expect: { code: 422, invalid: [status.readyReplicas] }
