name: A Pod outlasts a lost node by five minutes, unless it says otherwise
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec:
          {
            tolerations: [{ key: node.kubernetes.io/not-ready, operator: Exists }],
            containers: [{ name: app, image: shop }],
          },
      }
    expect:
      code: 201
      stored:
        {
          spec:
            {
              tolerations:
                [
                  { tolerationSeconds: null },
                  { key: node.kubernetes.io/unreachable, tolerationSeconds: 300 },
                ],
            },
        }
