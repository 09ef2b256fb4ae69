name: its name is its version and group
steps:
  - action: create
    manager: ci
    object:
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: { name: demo }
      spec: { group: patchbay.test, version: v1, groupPriorityMinimum: 100, versionPriority: 10 }
    expect: { code: 422, invalid: ['metadata.name'] }
