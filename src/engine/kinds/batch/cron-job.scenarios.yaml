name: Its schedule and time zone must be readable
steps:
  - action: create
    manager: me
    object:
      apiVersion: batch/v1
      kind: CronJob
      metadata: { name: web }
      spec:
        schedule: '*/5 9-17 * * mon-fri'
        timeZone: Asia/Kolkata
        jobTemplate:
          {
            spec:
              { template: { spec: { restartPolicy: Never, containers: [{ name: app, image: 'web:1' }] } } },
          }
    expect: { code: 201, stored: { spec: { concurrencyPolicy: Allow } } }
  - action: merge-patch
    manager: me
    patch: { spec: { schedule: '0 0 * * 7' } }
    expect: { code: 422, message: 'end of range (7) above maximum (6)' }
  - action: merge-patch
    manager: me
    patch: { spec: { schedule: '0 0 0 * * *' } }
    expect: { code: 422, message: 'expected exactly 5 fields, found 6' }
  - action: merge-patch
    manager: me
    patch: { spec: { timeZone: PST } }
    expect: { code: 422, invalid: [spec.timeZone] }
  - action: merge-patch
    manager: me
    patch: { spec: { jobTemplate: { spec: { backoffLimitPerIndex: 1 } } } }
    expect: { code: 422, invalid: [spec.jobTemplate.spec.backoffLimitPerIndex] }
---
name: Its name must leave room for those of its Jobs
steps:
  - action: create
    manager: me
    object:
      apiVersion: batch/v1
      kind: CronJob
      metadata: { name: nightly-report-of-all-the-orders-in-every-region-east }
      spec:
        schedule: '@daily'
        jobTemplate:
          spec: { template: { spec: { restartPolicy: Never, containers: [{ name: app, image: 'web:1' }] } } }
    expect: { code: 422, invalid: [metadata.name], message: no more than 52 }
