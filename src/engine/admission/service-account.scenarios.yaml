name: A Pod gets the default account and its token
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { serviceAccountName: absent, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'error looking up service account default/absent: serviceaccount "absent" not found'
      blames: ['spec.serviceAccountName']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
      stored:
        {
          spec:
            {
              serviceAccountName: default,
              volumes: [{ projected: { defaultMode: 420 } }],
              containers:
                [
                  {
                    volumeMounts:
                      [{ mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true }],
                  },
                ],
            },
        }
---
name: An account can keep its token, and lend its pull secrets
surroundings:
  - {
      apiVersion: v1,
      kind: ServiceAccount,
      metadata: { name: quiet },
      automountServiceAccountToken: false,
      imagePullSecrets: [{ name: pull }],
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec: { serviceAccountName: quiet, containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
      stored: { spec: { volumes: null, imagePullSecrets: [{ name: pull }] } }
---
name: An account can allow only its own Secrets
surroundings:
  - {
      apiVersion: v1,
      kind: ServiceAccount,
      metadata: { name: strict, annotations: { kubernetes.io/enforce-mountable-secrets: 'true' } },
      secrets: [{ name: own }],
    }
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
            serviceAccountName: strict,
            containers: [{ name: app, image: shop, envFrom: [{ secretRef: { name: other } }] }],
          },
      }
    expect:
      code: 403
      message: 'container app with envFrom referencing secret.secretName="other" is not allowed because service account strict does not reference that secret'
      blames: ['spec.containers[0].envFrom[0].secretRef.name']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web },
        spec:
          {
            serviceAccountName: strict,
            containers: [{ name: app, image: shop, envFrom: [{ secretRef: { name: own } }] }],
          },
      }
    expect:
      code: 201
