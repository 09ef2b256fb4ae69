name: It takes its labels and selector from its template
steps:
  - action: create
    manager: me
    object:
      apiVersion: v1
      kind: ReplicationController
      metadata: { name: web }
      spec:
        template:
          { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: 'web:1' }] } }
    expect: { code: 201, stored: { metadata: { labels: { app: web } }, spec: { selector: { app: web } } } }
  - action: merge-patch
    manager: me
    patch: { spec: { template: { metadata: { labels: { app: api } } } } }
    expect: { code: 422, invalid: [spec.template.metadata.labels] }
  - action: merge-patch
    manager: me
    patch: { spec: { template: { spec: { nodeSelector: { beta.kubernetes.io/os: linux } } } } }
    expect: { code: 200, warnings: [] }
  # The server warns of the template that is being replaced.
  - action: merge-patch
    manager: me
    patch: { spec: { template: { spec: { nodeSelector: null } } } }
    expect: { code: 200, warnings: [deprecated since v1.14] }
