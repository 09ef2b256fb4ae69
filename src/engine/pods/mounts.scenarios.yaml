name: A mount needs a valid volume, and a path of its own
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers:
          [{ name: c, image: i, volumeMounts: [{ name: v, mountPath: /a, subPath: /a, subPathExpr: ../b }] }]
        volumes: [{ name: v, emptyDir: {} }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].volumeMounts.subPath',
            'spec.containers[0].volumeMounts[0].subPathExpr',
            'spec.containers[0].volumeMounts.subPathExpr',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, volumeMounts: [{ name: v, mountPath: /a, mountPropagation: Bidirectional }] }]
        volumes: [{ name: v, emptyDir: {} }]
    expect: { code: 422, invalid: ['spec.containers[0].volumeMounts.mountPropagation'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [
            {
              name: c,
              image: i,
              volumeMounts: [{ name: v, mountPath: /a, mountPropagation: x, recursiveReadOnly: Enabled }],
            },
          ]
        volumes: [{ name: v, emptyDir: {} }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].volumeMounts.mountPropagation',
            'spec.containers[0].volumeMounts.recursiveReadOnly',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, volumeMounts: [{ name: v, mountPath: /a, recursiveReadOnly: x }] }]
        volumes: [{ name: v, emptyDir: {} }]
    expect: { code: 422, invalid: ['spec.containers[0].volumeMounts.recursiveReadOnly'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [
            {
              name: c,
              image: i,
              volumeMounts: [{ name: v, mountPath: /a }],
              volumeDevices: [{ name: v, devicePath: /a }, { name: v, devicePath: ../a }, {}],
            },
          ]
        volumes: [{ name: v, emptyDir: {} }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].volumeMounts[0].name',
            'spec.containers[0].volumeDevices[0].name',
            'spec.containers[0].volumeDevices[0].devicePath',
            'spec.containers[0].volumeDevices[1].name',
            'spec.containers[0].volumeDevices[1].devicePath',
            'spec.containers[0].volumeDevices[2].name',
            'spec.containers[0].volumeDevices[2].devicePath',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, volumeMounts: [{ name: x, mountPath: /a }, { mountPath: /a }] }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].volumeMounts[0].name',
            'spec.containers[0].volumeMounts[1].name',
            'spec.containers[0].volumeMounts[1].mountPath',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, volumeDevices: [{ name: v, devicePath: /d }] }]
        hostUsers: false
        volumes: [{ name: v, persistentVolumeClaim: { claimName: p } }]
    expect: { code: 422, invalid: ['spec.containers[0].volumeDevices'] }
