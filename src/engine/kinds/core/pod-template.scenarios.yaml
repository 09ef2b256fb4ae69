name: Its template is checked as a pod's is
steps:
  - action: create
    manager: me
    object:
      apiVersion: v1
      kind: PodTemplate
      metadata: { name: web }
      template: { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: 'web:1' }] } }
    expect: { code: 201, stored: { metadata: { generation: 1 } } }
  - action: merge-patch
    manager: me
    patch: { template: { spec: { dnsPolicy: None } } }
    expect: { code: 422, invalid: [template.spec.dnsConfig] }
