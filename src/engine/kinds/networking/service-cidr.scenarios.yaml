name: two ranges must be of two families
steps:
  - action: create
    manager: ci
    object:
      apiVersion: networking.k8s.io/v1
      kind: ServiceCIDR
      metadata: { name: demo }
      spec: { cidrs: [192.0.2.0/24, 198.51.100.0/24] }
    expect: { code: 422, invalid: ['spec.cidrs'] }
