name: A probe or hook has one handler
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers:
          [
            {
              name: c,
              image: i,
              livenessProbe: { successThreshold: 2, periodSeconds: -1, terminationGracePeriodSeconds: 0 },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].livenessProbe',
            'spec.containers[0].livenessProbe.periodSeconds',
            'spec.containers[0].livenessProbe.terminationGracePeriodSeconds',
            'spec.containers[0].livenessProbe.successThreshold',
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
              readinessProbe: { exec: {}, grpc: { port: 0 }, terminationGracePeriodSeconds: 1 },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].readinessProbe.exec.command',
            'spec.containers[0].readinessProbe.grpc',
            'spec.containers[0].readinessProbe.terminationGracePeriodSeconds',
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
              startupProbe: { httpGet: { port: '80', scheme: http, httpHeaders: [{ name: a b }] } },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].startupProbe.httpGet.port',
            'spec.containers[0].startupProbe.httpGet.scheme',
            'spec.containers[0].startupProbe.httpGet.httpHeaders',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, startupProbe: { grpc: { port: 70000 } }, livenessProbe: { tcpSocket: {} } }]
    expect:
      {
        code: 422,
        invalid:
          ['spec.containers[0].livenessProbe.tcpSocket.port', 'spec.containers[0].startupProbe.grpc.port'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, lifecycle: { preStop: { sleep: { seconds: 31 } }, postStart: {} } }]
    expect:
      {
        code: 422,
        invalid: ['spec.containers[0].lifecycle.postStart', 'spec.containers[0].lifecycle.preStop.sleep'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        initContainers: [{ name: i, image: i, lifecycle: {}, livenessProbe: {} }]
    expect:
      { code: 422, invalid: ['spec.initContainers[0].lifecycle', 'spec.initContainers[0].livenessProbe'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        initContainers: [{ name: i, image: i, restartPolicy: Always, livenessProbe: {} }]
    expect: { code: 422, invalid: ['spec.initContainers[0].livenessProbe'] }
