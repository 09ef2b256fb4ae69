name: A variable has one source, which exists
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: c, image: i, env: [{ name: A=B }, { name: 1 a }, {}] }]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].name', 'spec.containers[0].env[2].name'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, env: [{ name: A, valueFrom: { fieldRef: { fieldPath: x } } }] }]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.fieldRef.fieldPath'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, env: [{ name: A, valueFrom: { fieldRef: { fieldPath: status.phase } } }] }]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.fieldRef.fieldPath'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, env: [{ name: A, valueFrom: { fieldRef: { fieldPath: metadata.labels } } }] }]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.fieldRef.fieldPath'] }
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
              env: [{ name: A, valueFrom: { fieldRef: { fieldPath: "metadata.labels['a b']" } } }],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.fieldRef'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, env: [{ name: A, valueFrom: { fieldRef: { fieldPath: "spec.x['a']" } } }] }]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.fieldRef.fieldPath'] }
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
              env: [{ name: A, valueFrom: { fieldRef: { apiVersion: v2, fieldPath: metadata.name } } }],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.fieldRef.fieldPath'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, env: [{ name: A, valueFrom: { resourceFieldRef: { resource: x } } }] }]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.resourceFieldRef.resource'] }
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
              env: [{ name: A, valueFrom: { resourceFieldRef: { resource: limits.cpu, divisor: 1k } } }],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.resourceFieldRef.divisor'] }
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
              env: [{ name: A, valueFrom: { resourceFieldRef: { resource: limits.memory, divisor: 1m } } }],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.resourceFieldRef.divisor'] }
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
              env:
                [
                  {
                    name: A,
                    valueFrom: { resourceFieldRef: { resource: limits.hugepages-2Mi, divisor: '2' } },
                  },
                ],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.resourceFieldRef.divisor'] }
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
              env:
                [
                  {
                    name: A,
                    valueFrom: { resourceFieldRef: { resource: requests.ephemeral-storage, divisor: '2' } },
                  },
                ],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom.resourceFieldRef.divisor'] }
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
              env:
                [
                  {
                    name: A,
                    valueFrom: { secretKeyRef: { key: ..a }, configMapKeyRef: { name: a-, key: a b } },
                  },
                ],
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].env[0].valueFrom.configMapKeyRef.name',
            'spec.containers[0].env[0].valueFrom.configMapKeyRef.key',
            'spec.containers[0].env[0].valueFrom.secretKeyRef.name',
            'spec.containers[0].env[0].valueFrom.secretKeyRef.key',
            'spec.containers[0].env[0].valueFrom',
          ],
      }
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
              env: [{ name: A, valueFrom: { fileKeyRef: { volumeName: v, path: p, key: k } } }],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].env[0].valueFrom'] }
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
              envFrom:
                [{}, { prefix: a=, secretRef: { name: a- }, configMapRef: { name: A } }, { secretRef: {} }],
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].envFrom',
            'spec.containers[0].envFrom[1].prefix',
            'spec.containers[0].envFrom[1].configMapRef.name',
            'spec.containers[0].envFrom[2].secretRef.name',
          ],
      }
