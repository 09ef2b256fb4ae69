name: Its claims are volumes of its pods, and cannot grow
steps:
  - action: create
    manager: me
    object:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: { name: web }
      spec:
        selector: { matchLabels: { app: web } }
        template:
          { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: 'web:1' }] } }
        volumeClaimTemplates:
          - metadata: { name: data }
            spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
    expect: { code: 201 }
  - action: merge-patch
    manager: me
    patch:
      {
        spec:
          {
            template:
              {
                spec:
                  {
                    containers: [{ name: app, image: web, volumeMounts: [{ name: data, mountPath: /data }] }],
                  },
              },
          },
      }
    expect: { code: 200 }
  - action: merge-patch
    manager: me
    patch:
      {
        spec:
          {
            volumeClaimTemplates:
              [
                {
                  metadata: { name: data },
                  spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 2Gi } } },
                },
              ],
          },
      }
    expect: { code: 422, invalid: [spec] }
