name: only the series can change
steps:
  - action: create
    manager: ci
    object:
      apiVersion: events.k8s.io/v1
      kind: Event
      metadata: { name: demo }
      eventTime: '2020-01-01T00:00:00.000000Z'
      reportingController: example.com/operator
      reportingInstance: one
      action: Start
      reason: Started
      type: Normal
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { note: later }
    expect: { code: 422, invalid: ['message'] }
