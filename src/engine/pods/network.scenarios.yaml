name: Ports, name servers and aliases are well formed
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
              ports:
                [
                  { containerPort: 70000, hostPort: -1, protocol: tcp, name: a--very-long-port-name },
                  { name: a },
                  { name: a, containerPort: 1 },
                ],
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].ports[0].name',
            'spec.containers[0].ports[0].containerPort',
            'spec.containers[0].ports[0].hostPort',
            'spec.containers[0].ports[0].protocol',
            'spec.containers[0].ports[1].containerPort',
            'spec.containers[0].ports[2].name',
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
              ports: [{ containerPort: 1, hostPort: 2 }, { containerPort: 2, hostPort: 2 }],
            },
          ]
    expect: { code: 422, invalid: ['spec.containers[0].ports[1].hostPort'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, ports: [{ containerPort: 1, hostPort: 2 }] }]
        hostNetwork: true
    expect: { code: 422, invalid: ['spec.containers[0].ports[0].hostPort'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        initContainers:
          [
            { name: h, image: i },
            {
              name: i,
              image: i,
              ports: [{ containerPort: 2, hostPort: 2 }, { containerPort: 3, hostPort: 2 }],
            },
          ]
    expect: { code: 422, invalid: ['spec.initContainers[0].ports[1].hostPort'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        dnsPolicy: None
    expect: { code: 422, invalid: [spec.dnsConfig] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        dnsPolicy: None
        dnsConfig: { searches: [A] }
    expect: { code: 422, invalid: [spec.dnsConfig.nameservers] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        dnsConfig:
          { nameservers: [a, 192.0.2.1, 192.0.2.2, 192.0.2.3], searches: ['.', a., _a.b_c, A], options: [{}] }
    expect:
      {
        code: 422,
        invalid:
          [
            spec.dnsConfig.nameservers,
            'spec.dnsConfig.nameservers[0]',
            'spec.dnsConfig.searches[3]',
            'spec.dnsConfig.options[0]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        hostAliases: [{ ip: x, hostnames: [A] }]
    expect: { code: 422, invalid: ['spec.hostAliases[0].ip', 'spec.hostAliases[0].hostnames[0]'] }
