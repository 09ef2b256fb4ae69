name: Files stay inside their volume, and apart
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, secret: { defaultMode: 644, items: [{ path: ..a, mode: -1 }, { key: k }] } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].secret.secretName',
            'spec.volumes[0].secret.defaultMode',
            'spec.volumes[0].secret.items[0].key',
            'spec.volumes[0].secret.items[0].path',
            'spec.volumes[0].secret.items[0].mode',
            'spec.volumes[0].secret.items[1].path',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              downwardAPI:
                {
                  items:
                    [
                      { path: a },
                      { path: /b, fieldRef: { fieldPath: spec.nodeName } },
                      { path: c, resourceFieldRef: { resource: limits.cpu } },
                      { path: d, fieldRef: { fieldPath: metadata.name }, resourceFieldRef: {} },
                    ],
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].downwardAPI',
            'spec.volumes[0].downwardAPI.path',
            'spec.volumes[0].downwardAPI.fieldRef.fieldPath',
            'spec.volumes[0].downwardAPI.resourceFieldRef.containerName',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              projected:
                {
                  sources:
                    [
                      { secret: { name: s, items: [{ key: k, path: a }] } },
                      { configMap: { name: m, items: [{ key: k, path: a }] } },
                      { downwardAPI: { items: [{ path: a, fieldRef: { fieldPath: metadata.uid } }] } },
                    ],
                },
            },
          ]
    expect: { code: 422, invalid: ['spec.volumes[0].projected'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              projected:
                {
                  sources: [{ serviceAccountToken: { expirationSeconds: 1 } }, { secret: {}, configMap: {} }],
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].projected.sources[0].serviceAccountToken.expirationSeconds',
            'spec.volumes[0].projected.path',
            'spec.volumes[0].projected.sources[1].secret.name',
            'spec.volumes[0].projected.sources[1].configMap.name',
            'spec.volumes[0].projected.sources[1]',
            'spec.volumes[0].projected.sources[0].serviceAccountToken',
          ],
      }
