name: policyTypes is filled in once, so later egress rules do not count
steps:
  - action: create
    manager: ci
    object:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: { name: demo }
      spec: { ingress: [{ ports: [{ port: 80 }] }] }
    expect: { code: 201, stored: { spec: { ingress: [{ ports: [{ protocol: TCP }] }] } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { egress: [{}] } }
    expect: { code: 200, stored: { spec: { policyTypes: [Ingress] } } }
  - action: merge-patch
    manager: ci
    patch: { spec: { egress: [{ to: [{ ipBlock: { cidr: 10.0.0.0/8, except: [192.0.2.0/24] } }] }] } }
    expect: { code: 422, invalid: ['spec.egress[0].to[0].ipBlock.except[0]'] }
