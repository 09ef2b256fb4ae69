name: a loopback address is refused, and every request is warned
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Endpoints
      metadata: { name: demo }
      subsets: [{ addresses: [{ ip: 127.0.0.1 }], ports: [{ port: 80 }] }]
    expect: { code: 422, invalid: ['subsets[0].addresses[0].ip'], warnings: [deprecated] }
