name: Tolerations, affinity and spread are well formed
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: c, image: i }]
        tolerations:
          [
            {},
            { key: a b, operator: x, effect: 'y' },
            { key: a, operator: Exists, value: v, tolerationSeconds: 1 },
            { key: a, value: b c },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.tolerations[0].operator',
            'spec.tolerations[1].key',
            'spec.tolerations[1].operator',
            'spec.tolerations[1].effect',
            'spec.tolerations[2].effect',
            'spec.tolerations[2].operator',
            'spec.tolerations[3].operator',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        affinity:
          {
            nodeAffinity:
              {
                requiredDuringSchedulingIgnoredDuringExecution:
                  {
                    nodeSelectorTerms:
                      [
                        {
                          matchExpressions:
                            [
                              { key: a, operator: Gt },
                              { key: a, operator: In, values: [b c] },
                              { key: a, operator: Exists, values: [a] },
                              { key: '', operator: x },
                            ],
                          matchFields:
                            [{ key: x, operator: In }, { key: metadata.name, operator: x, values: [A] }],
                        },
                      ],
                  },
              },
          }
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[1].values[0]',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[2].values',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[3].operator',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[3].key',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].values',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].key',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[1].operator',
            'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[1].values[0]',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: {} } }
    expect:
      {
        code: 422,
        invalid:
          [spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        affinity:
          {
            nodeAffinity:
              { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 0, preference: {} }] },
          }
    expect:
      {
        code: 422,
        invalid: ['spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        affinity:
          {
            podAffinity:
              {
                requiredDuringSchedulingIgnoredDuringExecution:
                  [{ topologyKey: '', namespaces: [A], matchLabelKeys: [a] }],
              },
          }
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].namespace',
            'spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys',
            'spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        affinity:
          {
            podAffinity:
              {
                requiredDuringSchedulingIgnoredDuringExecution:
                  [
                    {
                      topologyKey: z,
                      labelSelector: { matchLabels: { a: b } },
                      matchLabelKeys: [a],
                      mismatchLabelKeys: [a],
                    },
                  ],
              },
          }
    expect:
      {
        code: 422,
        invalid:
          ['spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys[0]'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, labels: { a: b } }
      spec:
        containers: [{ name: c, image: i }]
        affinity:
          {
            podAffinity:
              {
                requiredDuringSchedulingIgnoredDuringExecution:
                  [{ topologyKey: z, labelSelector: { matchLabels: { a: b } }, matchLabelKeys: [a] }],
              },
          }
    expect:
      {
        code: 422,
        invalid: ['spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0][0]'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        topologySpreadConstraints:
          [
            {
              maxSkew: 0,
              topologyKey: '',
              whenUnsatisfiable: x,
              labelSelector: {},
              minDomains: 0,
              nodeTaintsPolicy: x,
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.topologySpreadConstraints[0].maxSkew',
            'spec.topologySpreadConstraints[0].topologyKey',
            'spec.topologySpreadConstraints[0].whenUnsatisfiable',
            'spec.topologySpreadConstraints[0].minDomains',
            'spec.topologySpreadConstraints[0].nodeTaintsPolicy',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        topologySpreadConstraints:
          [{ maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [a b] }]
    expect: { code: 422, invalid: ['spec.topologySpreadConstraints[0].matchLabelKeys'] }
  - action: create
    manager: me
    object:
      <<: *pod
      metadata: { name: a, labels: { a: b } }
      spec:
        containers: [{ name: c, image: i }]
        topologySpreadConstraints:
          [
            {
              maxSkew: 1,
              topologyKey: z,
              whenUnsatisfiable: DoNotSchedule,
              labelSelector: { matchLabels: { a: b } },
              matchLabelKeys: [a],
            },
          ]
    expect: { code: 422, invalid: ['spec.topologySpreadConstraints[0][0]'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        topologySpreadConstraints:
          [
            { maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, labelSelector: {} },
            { maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, labelSelector: {} },
          ]
    expect: { code: 422, invalid: ['spec.topologySpreadConstraints[0].{topologyKey, whenUnsatisfiable}'] }
