name: a Namespace is labelled with its name, and waits for its controller
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: demo }
    expect: { code: 201, stored: { spec: { finalizers: [kubernetes] } } }
  - action: merge-patch
    manager: ci
    patch: { metadata: { labels: null } }
    expect: { code: 200, stored: { metadata: { labels: { kubernetes.io/metadata.name: demo } } } }
  - action: merge-patch
    manager: ci
    patch:
      metadata:
        labels:
          { pod-security.kubernetes.io/enforce: strict, pod-security.kubernetes.io/warn-version: '1.30' }
    expect:
      code: 422
      invalid:
        - metadata.labels[pod-security.kubernetes.io/enforce]
        - metadata.labels[pod-security.kubernetes.io/warn-version]
  - action: delete
    expect: { code: 200, stored: { status: { phase: Terminating } } }
