name: addresses are of the declared family
steps:
  - action: create
    manager: ci
    object:
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata: { name: demo }
      addressType: IPv4
      ports: [{ port: 80 }]
    expect: { code: 201, stored: { ports: [{ name: '', protocol: TCP }] } }
  - action: merge-patch
    manager: ci
    patch: { endpoints: [{ addresses: ['2001:db8::1'] }] }
    expect: { code: 422, invalid: ['endpoints[0].addresses'] }
