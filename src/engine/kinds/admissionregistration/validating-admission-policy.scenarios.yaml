name: a policy needs something to match and something to do
steps:
  - action: create
    manager: ci
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata: { name: demo }
      spec: {}
    expect: { code: 422, invalid: ['spec.matchConstraints', 'spec.validations', 'spec.auditAnnotations'] }
