name: A kind that came later is not served
kubernetesVersion: '1.30'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: storage.k8s.io/v1,
        kind: VolumeAttributesClass,
        metadata: { name: fast },
        driverName: disk,
        parameters: { iops: '9' },
      }
    expect: { code: 404 }
---
name: A version of a kind that went later is served, and not checked
kubernetesVersion: '1.30'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: flowcontrol.apiserver.k8s.io/v1beta3,
        kind: PriorityLevelConfiguration,
        metadata: { name: idle },
        spec: { type: Limited, limited: { limitResponse: { type: Reject } } },
      }
    expect: { code: 201 }
---
name: A field that came later is unknown
kubernetesVersion: '1.30'
steps:
  - action: apply
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PodTemplate,
        metadata: { name: web },
        template: { spec: { containers: [{ name: app, image: web }], resources: { limits: { cpu: 1 } } } },
      }
    expect: { code: 500, message: 'field not declared in schema' }
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PodTemplate,
        metadata: { name: web },
        template: { spec: { containers: [{ name: app, image: web }], resources: { limits: { cpu: 1 } } } },
      }
    expect:
      {
        code: 201,
        warnings: ['unknown field "template.spec.resources"'],
        stored: { template: { spec: { resources: null } } },
      }
---
name: A text must match the older pattern
kubernetesVersion: '1.30'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PodTemplate,
        metadata: { name: web },
        template: { spec: { containers: [{ name: app, image: web, env: [{ name: 'Db:Host' }] }] } },
      }
    expect:
      {
        code: 422,
        invalid: ['template.spec.containers[0].env[0].name'],
        message: must not start with a digit,
      }
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PodTemplate,
        metadata: { name: web },
        template:
          {
            spec:
              {
                containers: [{ name: app, image: web, env: [{ name: db.host }] }],
                dnsConfig: { searches: [example.com.] },
              },
          },
      }
    expect: { code: 201 }
---
name: A field is dropped where its gate is off, even with a wrong value
kubernetesVersion: '1.30'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Service,
        metadata: { name: web },
        spec: { clusterIP: None, trafficDistribution: Anywhere },
      }
    expect: { code: 201, stored: { spec: { trafficDistribution: null } } }
---
name: Fields of one gate go together
kubernetesVersion: '1.32'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PodTemplate,
        metadata: { name: web },
        template:
          {
            spec:
              {
                containers:
                  [
                    {
                      name: app,
                      image: web,
                      resources: { claims: [{ name: gpu }] },
                      securityContext: { procMount: Unmasked },
                    },
                  ],
                hostUsers: false,
                resourceClaims: [{ name: gpu, resourceClaimName: gpu }],
              },
          },
      }
    expect:
      {
        code: 201,
        stored:
          {
            template:
              {
                spec:
                  {
                    hostUsers: null,
                    resourceClaims: null,
                    containers: [{ resources: {}, securityContext: { procMount: Default } }],
                  },
              },
          },
      }
---
name: A value that came later is refused
kubernetesVersion: '1.33'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Service,
        metadata: { name: web },
        spec: { clusterIP: None, trafficDistribution: PreferSameZone },
      }
    expect: { code: 422, invalid: [spec.trafficDistribution], message: 'supported values: "PreferClose"' }
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Service,
        metadata: { name: web },
        spec: { clusterIP: None, trafficDistribution: PreferClose },
      }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { spec: { trafficDistribution: PreferSameNode } }
    expect: { code: 422, invalid: [spec.trafficDistribution] }
---
name: A sleep must last
kubernetesVersion: '1.31'
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PodTemplate,
        metadata: { name: web },
        template:
          {
            spec:
              { containers: [{ name: app, image: web, lifecycle: { preStop: { sleep: { seconds: 0 } } } }] },
          },
      }
    expect:
      {
        code: 422,
        invalid: ['template.spec.containers[0].lifecycle.preStop.sleep'],
        message: must be greater than 0,
      }
