name: it cannot both deny and warn
steps:
  - action: create
    manager: ci
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata: { name: demo }
      spec: { policyName: none, validationActions: [Deny, Warn] }
    expect: { code: 422, invalid: ['spec.validationActions'] }
