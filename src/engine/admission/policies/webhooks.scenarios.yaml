name: Each webhook that would be called is named, and no other
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: { name: season }
    webhooks:
      - name: season.example.com
        admissionReviewVersions: [v1]
        sideEffects: None
        failurePolicy: Ignore
        clientConfig: { service: { namespace: default, name: none } }
        rules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, DELETE] }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: { name: taste }
    webhooks:
      - name: taste.example.com
        admissionReviewVersions: [v1]
        sideEffects: None
        failurePolicy: Ignore
        clientConfig: { service: { namespace: default, name: none } }
        rules:
          - { apiGroups: ['*'], apiVersions: [v1], resources: ['*'], operations: ['*'] }
        objectSelector: { matchLabels: { course: first } }
        matchConditions: [{ name: cooked, expression: has(object.data) }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: { name: elsewhere }
    webhooks:
      - name: elsewhere.example.com
        admissionReviewVersions: [v1]
        sideEffects: None
        failurePolicy: Ignore
        clientConfig: { service: { namespace: default, name: none } }
        rules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
        namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: other } }
steps:
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: pea } }
    expect:
      { code: 201, unchecked: ['`season.example.com` of the MutatingWebhookConfiguration `season` gets'] }
  - action: merge-patch
    manager: ci
    patch: { metadata: { labels: { course: first } } }
    expect: { code: 200, unchecked: ['`taste.example.com`'] }
  - action: merge-patch
    manager: ci
    patch: { data: null }
    expect: { code: 200, unchecked: [] }
  - action: delete
    expect: { code: 200, unchecked: ['`season.example.com`'] }
