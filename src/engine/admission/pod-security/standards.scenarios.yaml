name: A plain Pod is not restricted enough
surroundings:
  - {
      apiVersion: v1,
      kind: Namespace,
      metadata: { name: strict, labels: { pod-security.kubernetes.io/enforce: restricted } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: strict },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 403
      message: 'violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities'
      blames:
        [
          'spec.containers[0].securityContext.allowPrivilegeEscalation',
          'spec.containers[0].securityContext.capabilities.drop',
          'spec.containers[0].securityContext.runAsNonRoot',
          'spec.containers[0].securityContext.seccompProfile.type',
        ]
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: strict },
        spec:
          {
            securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } },
            volumes: [{ name: logs, hostPath: { path: /var/log } }],
            containers:
              [
                {
                  name: app,
                  image: shop,
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } },
                },
              ],
          },
      }
    expect:
      code: 403
      message: 'restricted volume types (volume "logs" uses restricted volume type "hostPath")'
      blames: ['spec.volumes[0].hostPath']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: strict },
        spec:
          {
            securityContext: { runAsNonRoot: false, runAsUser: 0, seccompProfile: { type: Unconfined } },
            containers:
              [
                {
                  name: app,
                  image: shop,
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } },
                },
              ],
          },
      }
    expect:
      code: 403
      message: 'runAsNonRoot != true (pod must not set securityContext.runAsNonRoot=false), runAsUser=0 (pod must not set runAsUser=0), seccompProfile (pod must not set securityContext.seccompProfile.type to "Unconfined")'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: strict },
        spec:
          {
            securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } },
            containers:
              [
                {
                  name: app,
                  image: shop,
                  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } },
                },
              ],
          },
      }
    expect:
      code: 201
      warnings: []
---
name: The baseline keeps a Pod off the host
surroundings:
  - {
      apiVersion: v1,
      kind: Namespace,
      metadata:
        {
          name: usual,
          labels:
            { pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn: restricted },
        },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: usual },
        spec: { hostNetwork: true, containers: [{ name: app, image: shop, ports: [{ containerPort: 80 }] }] },
      }
    expect:
      code: 403
      message: 'host namespaces (hostNetwork=true), hostPort (container "app" uses hostPort 80)'
      blames: ['spec.hostNetwork', 'spec.containers[0].ports[0].hostPort']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: usual },
        spec:
          {
            containers:
              [
                {
                  name: app,
                  image: shop,
                  securityContext: { privileged: true, capabilities: { add: [CHOWN, NET_RAW] } },
                },
              ],
          },
      }
    expect:
      code: 403
      message: 'non-default capabilities (container "app" must not include "NET_RAW" in securityContext.capabilities.add), privileged'
      blames:
        [
          'spec.containers[0].securityContext.capabilities.add[1]',
          'spec.containers[0].securityContext.privileged',
        ]
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: usual },
        spec:
          {
            securityContext:
              { appArmorProfile: { type: Unconfined }, seLinuxOptions: { type: spc_t, role: admin } },
            containers: [{ name: app, image: shop }],
          },
      }
    expect:
      code: 403
      message: 'forbidden AppArmor profile (pod must not set AppArmor profile type to "Unconfined"), seLinuxOptions (pod set forbidden securityContext.seLinuxOptions: type "spc_t"; role may not be set)'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: usual },
        spec:
          {
            hostUsers: false,
            containers:
              [
                {
                  name: app,
                  image: shop,
                  securityContext: { procMount: Unmasked },
                  livenessProbe: { tcpSocket: { host: db, port: 80 } },
                },
              ],
          },
      }
    expect:
      code: 403
      message: 'probe or lifecycle host (container "app" uses probe or lifecycle host "db"), procMount (container "app" must not set securityContext.procMount to "Unmasked")'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: usual },
        spec: { containers: [{ name: app, image: shop }] },
      }
    expect:
      code: 201
      warnings: ['would violate PodSecurity "restricted:latest"']
  - action: merge-patch
    manager: ci
    patch: { metadata: { labels: { tier: front } } }
    expect:
      code: 200
      warnings: []
---
name: A pinned version has the rules of its time
surroundings:
  - {
      apiVersion: v1,
      kind: Namespace,
      metadata:
        {
          name: pinned,
          labels:
            {
              pod-security.kubernetes.io/enforce: baseline,
              pod-security.kubernetes.io/enforce-version: v1.28,
            },
        },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: pinned },
        spec:
          {
            securityContext:
              {
                sysctls:
                  [
                    { name: net.ipv4.ip_local_reserved_ports, value: '80' },
                    { name: net.ipv4.tcp_fin_timeout, value: '9' },
                  ],
              },
            containers: [{ name: app, image: shop }],
          },
      }
    expect:
      code: 403
      message: '"baseline:v1.28": forbidden sysctls (net.ipv4.tcp_fin_timeout)'
      blames: ['spec.securityContext.sysctls[1].name']
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: pinned },
        spec:
          { containers: [{ name: app, image: shop, livenessProbe: { tcpSocket: { host: db, port: 80 } } }] },
      }
    expect:
      code: 201
---
name: A Windows Pod is spared what only Linux has
surroundings:
  - {
      apiVersion: v1,
      kind: Namespace,
      metadata: { name: windows, labels: { pod-security.kubernetes.io/enforce: restricted } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: windows },
        spec:
          {
            os: { name: windows },
            hostNetwork: true,
            securityContext: { runAsNonRoot: true, windowsOptions: { hostProcess: true } },
            containers: [{ name: app, image: shop }],
          },
      }
    expect:
      code: 403
      message: 'hostProcess (pod must not set securityContext.windowsOptions.hostProcess=true)'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Pod,
        metadata: { name: web, namespace: windows },
        spec:
          {
            os: { name: windows },
            securityContext: { runAsNonRoot: true },
            containers: [{ name: app, image: shop }],
          },
      }
    expect:
      code: 201
---
name: A workload is stored, with a warning of what is enforced
surroundings:
  - {
      apiVersion: v1,
      kind: Namespace,
      metadata: { name: warned, labels: { pod-security.kubernetes.io/enforce: baseline } },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: apps/v1,
        kind: Deployment,
        metadata: { name: web, namespace: warned },
        spec:
          {
            selector: { matchLabels: { app: web } },
            template:
              {
                metadata: { labels: { app: web } },
                spec: { hostPID: true, containers: [{ name: app, image: shop }] },
              },
          },
      }
    expect:
      code: 201
      warnings: ['would violate PodSecurity "baseline:latest": host namespaces (hostPID=true)']
---
name: A Namespace cannot ask for a level that there is not
surroundings: []
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Namespace,
        metadata: { name: misspelt, labels: { pod-security.kubernetes.io/enforce: strict } },
      }
    expect:
      code: 422
      message: 'must be one of privileged, baseline, restricted'
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: Namespace,
        metadata: { name: misspelt, labels: { pod-security.kubernetes.io/warn-version: v2 } },
      }
    expect:
      code: 422
      message: 'must be "latest" or "v1.x"'
