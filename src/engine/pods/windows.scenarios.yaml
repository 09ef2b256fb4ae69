name: A pod that names its system has none of the other's settings
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: c, image: i }]
        os: { name: x }
    expect: { code: 422, invalid: [spec.os] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        os: {}
    expect: { code: 422, invalid: [spec.os.name] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, securityContext: { windowsOptions: {} } }]
        os: { name: linux }
    expect: { code: 422, invalid: ['spec.containers[0].securityContext.windowsOptions'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, securityContext: { runAsUser: 1, capabilities: {}, privileged: false } }]
        os: { name: windows }
        hostPID: true
        hostUsers: true
        securityContext: { fsGroup: 1, seLinuxOptions: {}, sysctls: [{ name: a }] }
    expect:
      {
        code: 422,
        invalid:
          [
            spec.securityContext.seLinuxOptions,
            spec.hostUsers,
            spec.hostPID,
            spec.securityContext.fsGroup,
            spec.securityContext.sysctls,
            'spec.containers[0].securityContext.capabilities',
            'spec.containers[0].securityContext.privileged',
            'spec.containers[0].securityContext.runAsUser',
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
              securityContext:
                {
                  windowsOptions:
                    { gmsaCredentialSpecName: A, gmsaCredentialSpec: '', runAsUserName: '.a b\c:' },
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.windowsOptions.gmsaCredentialSpecName',
            'spec.containers[0].securityContext.windowsOptions.gmsaCredentialSpec',
            'spec.containers[0].securityContext.windowsOptions.runAsUserName',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, securityContext: { windowsOptions: { hostProcess: false } } }]
        initContainers: [{ name: i, image: i }]
        securityContext: { windowsOptions: { hostProcess: true } }
    expect:
      {
        code: 422,
        invalid: ['spec.containers[0].securityContext.windowsOptions.hostProcess', spec, spec.hostNetwork],
      }
