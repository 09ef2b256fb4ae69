name: Requests stay within limits, and claims are declared
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: c, image: i, resources: { requests: { cpu: '2' }, limits: { cpu: '1' } } }]
    expect: { code: 422, invalid: ['spec.containers[0].resources.requests'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, resources: { requests: { x: '-1', storage: '1', a b: '1', pods: '1.5' } } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].resources.requests[x]',
            'spec.containers[0].resources.requests[storage]',
            'spec.containers[0].resources.requests[a b]',
            'spec.containers[0].resources.requests[pods]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, resources: { requests: { a.io/gpu: '1.5' } } }]
    expect:
      {
        code: 422,
        invalid: ['spec.containers[0].resources.requests[a.io/gpu]', 'spec.containers[0].resources.limits'],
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
              resources: { requests: { a.io/gpu: '1' }, limits: { a.io/gpu: '2', requests.a.io/b: '1' } },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].resources.limits[requests.a.io/b]',
            'spec.containers[0].resources.requests',
            'spec.containers[0].resources.requests[requests.a.io/b]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, resources: { limits: { hugepages-2Mi: 3Mi } } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].resources.limits[hugepages-2Mi]',
            'spec.containers[0].resources.requests[hugepages-2Mi]',
            'spec.containers[0].resources',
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
              resources: { claims: [{ name: a }, { name: a }, {}, { name: b, request: R }] },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.containers[0].resources.claims[0]',
            'spec.containers[0].resources.claims[1]',
            'spec.containers[0].resources.claims[2]',
            'spec.containers[0].resources.claims[3].request',
            'spec.containers[0].resources.claims[3]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers:
          [{ name: c, image: i, resources: { claims: [{ name: a, request: r }, { name: a }, { name: z }] } }]
        resourceClaims: [{ name: a, resourceClaimName: 'n' }]
    expect:
      {
        code: 422,
        invalid: ['spec.containers[0].resources.claims[1]', 'spec.containers[0].resources.claims[2]'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        resourceClaims:
          [
            { name: A },
            { name: b, resourceClaimName: 'N', resourceClaimTemplateName: t },
            { name: b, resourceClaimName: 'n' },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.resourceClaims[0].name',
            'spec.resourceClaims[0]',
            'spec.resourceClaims[1]',
            'spec.resourceClaims[1].resourceClaimName',
            'spec.resourceClaims[2].name',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, resources: { limits: { cpu: '2' } } }]
        resources: { limits: { cpu: '1' }, requests: { cpu: '1' } }
    expect:
      { code: 422, invalid: ['spec.resources.requests[cpu]', 'spec.resources.containers[0][cpu].limits'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        resources: { limits: { ephemeral-storage: '1', x: '1' }, claims: [{ name: a }] }
    expect:
      {
        code: 422,
        invalid:
          [
            spec.resources.claims,
            'spec.resources.limits[ephemeral-storage]',
            'spec.resources.limits[x]',
            'spec.resources.claims[0]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i, resources: { limits: { hugepages-2Mi: 4Mi, cpu: '1' } } }]
        resources: { limits: { cpu: '1', hugepages-2Mi: 2Mi } }
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.resources.requests[hugepages-2Mi]',
            'spec.resources.limits[hugepages-2Mi]',
            'spec.resources.containers[0][hugepages-2Mi].limits',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        resources: { limits: { cpu: '1' } }
        os: { name: windows }
    expect: { code: 422, invalid: [spec.resources] }
