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
---
name: an expression cannot use the `self` of a CRD's rules, but can bind names of its own
steps:
  - action: create
    manager: ci
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata: { name: demo }
      spec:
        matchConstraints:
          resourceRules:
            [{ operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments] }]
        validations:
          - expression: self.spec.replicas < 5
          - expression: "object.metadata.?labels.orValue({}).all(key, value, key != 'self') // self"
          - expression: 'sets.contains([1, 2u == 2u ? 0x1 : 2], [1]) && type(1e3) == double'
    expect:
      { code: 422, invalid: ['spec.validations[0].expression'], message: "undeclared reference to 'self'" }
