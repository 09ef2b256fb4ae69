name: Security settings agree with each other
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
              securityContext: { runAsUser: -1, runAsGroup: 2147483648, procMount: Unmasked },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.runAsUser',
            'spec.containers[0].securityContext.runAsGroup',
            'spec.containers[0].securityContext.procMount',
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
                { allowPrivilegeEscalation: false, privileged: true, capabilities: { add: [CAP_SYS_ADMIN] } },
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].securityContext'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, securityContext: { seccompProfile: {}, appArmorProfile: {} } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.seccompProfile.type',
            'spec.containers[0].securityContext.appArmorProfile.type',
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
              securityContext: { seccompProfile: { type: Localhost }, appArmorProfile: { type: Localhost } },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.seccompProfile.localhostProfile',
            'spec.containers[0].securityContext.appArmorProfile.localhostProfile',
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
                  seccompProfile: { type: Localhost, localhostProfile: /a },
                  appArmorProfile: { type: Localhost, localhostProfile: ' ' },
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.seccompProfile.localhostProfile',
            'spec.containers[0].securityContext.appArmorProfile.localhostProfile',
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
                  seccompProfile: { type: Unconfined, localhostProfile: a },
                  appArmorProfile: { type: Unconfined, localhostProfile: a },
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.seccompProfile.localhostProfile',
            'spec.containers[0].securityContext.appArmorProfile.localhostProfile',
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
              securityContext: { seccompProfile: { type: x }, appArmorProfile: { type: x }, procMount: x },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].securityContext.procMount',
            'spec.containers[0].securityContext.seccompProfile.type',
            'spec.containers[0].securityContext.appArmorProfile.type',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        securityContext:
          {
            fsGroup: -1,
            supplementalGroups: [-1],
            fsGroupChangePolicy: x,
            supplementalGroupsPolicy: x,
            seLinuxChangePolicy: MountOption,
          }
    expect:
      {
        code: 422,
        invalid:
          [
            spec.securityContext.fsGroup,
            'spec.securityContext.supplementalGroups[0]',
            spec.securityContext.fsGroupChangePolicy,
            spec.securityContext.supplementalGroupsPolicy,
            spec.securityContext.seLinuxChangePolicy,
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        hostNetwork: true
        hostIPC: true
        securityContext:
          {
            sysctls:
              [
                { name: net.a },
                { name: net.a },
                { name: A },
                {},
                { name: kernel.shmmax },
                { name: kernel.sem },
                { name: fs/mqueue/a },
                { name: kernel.x },
              ],
          }
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.securityContext.sysctls[0].name',
            'spec.securityContext.sysctls[1].name',
            'spec.securityContext.sysctls[2].name',
            'spec.securityContext.sysctls[3].name',
            'spec.securityContext.sysctls[4].name',
            'spec.securityContext.sysctls[5].name',
            'spec.securityContext.sysctls[6].name',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        hostPID: true
        shareProcessNamespace: true
    expect: { code: 422, invalid: [spec.securityContext.shareProcessNamespace] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        hostUsers: false
        hostNetwork: true
        hostPID: true
        hostIPC: true
    expect: { code: 422, invalid: [spec.hostNetwork, spec.HostPID, spec.HostIPC] }
