name: Containers have valid names and policies
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: A, image: ' i', imagePullPolicy: always, terminationMessagePolicy: x }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].name',
            'spec.containers[0].terminationMessagePolicy',
            'spec.containers[0].imagePullPolicy',
            'spec.containers[0].image',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        initContainers: [{ name: c, image: i }]
    expect: { code: 422, invalid: ['spec.initContainers[0].name'] }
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
              resizePolicy: [{ resourceName: x, restartPolicy: 'y' }, { resourceName: x }, {}],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].resizePolicy', 'spec.containers[0].resizePolicy[1]'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, resizePolicy: [{ resourceName: cpu, restartPolicy: RestartContainer }] }]
        restartPolicy: Never
    expect: { code: 422, invalid: ['spec.containers[0].resizePolicy'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        restartPolicy: x
        activeDeadlineSeconds: 0
        preemptionPolicy: x
        hostname: a.b
        subdomain: A
        nodeName: A
        serviceAccountName: A
        priorityClassName: A
        nodeSelector: { a b: c d }
    expect:
      {
        code: 422,
        invalid:
          [
            spec.restartPolicy,
            spec.nodeSelector,
            spec.serviceAccountName,
            spec.nodeName,
            spec.activeDeadlineSeconds,
            spec.hostname,
            spec.subdomain,
            spec.priorityClassName,
            spec.preemptionPolicy,
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        readinessGates: [{ conditionType: a b }]
        schedulingGates: [{ name: a b }, { name: a b }]
        nodeName: 'n'
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.readinessGates[0].conditionType',
            'spec.schedulingGates[0]',
            'spec.schedulingGates[1]',
            spec.nodeName,
          ],
      }
