name: a port has a name or a number
steps:
  - action: create
    manager: ci
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: { name: demo }
      spec: { defaultBackend: { service: { name: web, port: { number: 80 } } } }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { defaultBackend: { service: { port: { name: http } } } } }
    expect: { code: 422, invalid: ['spec.defaultBackend'] }
