name: It can be told where to run only until it starts
steps:
  - action: create
    manager: me
    object:
      apiVersion: batch/v1
      kind: Job
      metadata: { name: web }
      spec:
        suspend: true
        completionMode: Indexed
        completions: 2
        template: { spec: { restartPolicy: Never, containers: [{ name: app, image: 'web:1' }] } }
    expect: { code: 201, stored: { spec: { backoffLimit: 6 } } }
  - action: merge-patch
    manager: me
    patch: { spec: { suspend: false, template: { spec: { nodeSelector: { disk: ssd } } } } }
    expect: { code: 200 }
  - action: merge-patch
    manager: me
    patch: { spec: { template: { spec: { nodeSelector: { disk: hdd } } } } }
    expect: { code: 422, invalid: [spec.template] }
  - action: merge-patch
    manager: me
    patch: { spec: { completions: 3 } }
    expect: { code: 422, invalid: [spec.completions] }
  - action: merge-patch
    manager: me
    patch: { spec: { completions: 3, parallelism: 3 } }
    expect: { code: 200 }
  - action: merge-patch
    manager: me
    subresource: status
    patch: { status: { completedIndexes: 0-3, conditions: [{ type: Complete, status: 'True' }] } }
    expect:
      {
        code: 422,
        invalid: [status.completedIndexes, status.conditions, status.completionTime, status.startTime],
      }
