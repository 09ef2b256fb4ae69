name: stringData moves into data, and the type is fixed
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: demo }
      stringData: { user: admin }
    expect: { code: 201, stored: { type: Opaque, data: { user: YWRtaW4= }, stringData: null } }
  - action: merge-patch
    manager: ci
    patch: { type: kubernetes.io/tls }
    expect: { code: 422, invalid: ['type', 'data[tls.crt]', 'data[tls.key]'] }
  - action: merge-patch
    manager: ci
    patch: { data: { word: [104, 105] } }
    expect: { code: 200, stored: { data: { word: aGk= } } }
