name: Annotations that mean something are checked
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      metadata: { name: a, annotations: { kubernetes.io/config.mirror: x } }
      spec:
        containers: [{ name: c, image: i }]
    expect: { code: 422, invalid: ['metadata.annotations[kubernetes.io/config.mirror]'] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, annotations: { controller.kubernetes.io/pod-deletion-cost: '+1' } }
      spec:
        containers: [{ name: c, image: i }]
    expect: { code: 422, invalid: ['metadata.annotations[controller.kubernetes.io/pod-deletion-cost]'] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, annotations: { seccomp.security.alpha.kubernetes.io/pod: x } }
      spec:
        containers: [{ name: c, image: i }]
    expect: { code: 422, invalid: [metadata.annotations.seccomp.security.alpha.kubernetes.io/pod] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, annotations: { seccomp.security.alpha.kubernetes.io/pod: unconfined } }
      spec:
        containers: [{ name: c, image: i }]
        securityContext: { seccompProfile: { type: RuntimeDefault } }
    expect: { code: 422, invalid: [spec.securityContext.seccompProfile.type] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata:
        {
          name: a,
          annotations:
            {
              container.apparmor.security.beta.kubernetes.io/c: x,
              container.apparmor.security.beta.kubernetes.io/cx: unconfined,
            },
        }
      spec:
        containers: [{ name: c, image: i }]
    expect:
      {
        code: 422,
        invalid:
          [
            'metadata.annotations[container.apparmor.security.beta.kubernetes.io/c]',
            'metadata.annotations[container.apparmor.security.beta.kubernetes.io/cx]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, annotations: { container.apparmor.security.beta.kubernetes.io/c: localhost/a } }
      spec:
        containers:
          [
            {
              name: c,
              image: i,
              securityContext: { appArmorProfile: { type: Localhost, localhostProfile: b } },
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].securityContext.appArmorProfile.localhostProfile'] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, annotations: { a b: '', A.b/C: '' } }
      spec:
        containers: [{ name: c, image: i }]
    expect: { code: 422, invalid: [metadata.annotations] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata:
        {
          name: a,
          ownerReferences: [{ apiVersion: v1, kind: Event, name: 'n', uid: u }],
          finalizers: [a b, x],
        }
      spec:
        containers: [{ name: c, image: i }]
    expect:
      {
        code: 422,
        invalid:
          [metadata.ownerReferences, metadata.finalizers, 'metadata.finalizers[0]', 'metadata.finalizers[1]'],
      }
