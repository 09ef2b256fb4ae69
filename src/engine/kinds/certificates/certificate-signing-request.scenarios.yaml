name: a request is PEM, and a signer has a domain and a path
steps:
  - action: create
    manager: ci
    object:
      apiVersion: certificates.k8s.io/v1
      kind: CertificateSigningRequest
      metadata: { name: demo }
      spec: { request: b25l, signerName: signer, usages: [client auth] }
    expect: { code: 422, invalid: ['spec.request', 'spec.signerName'] }
