title: Stored, but no pods
summary: Pod Security and quotas judge the pods, and not the Deployment that you send.
minutes: 5
shared:
  selector: &selector { matchLabels: { app: web } }
  labelled: &labelled { labels: { app: web } }
  safe: &safe
    runAsNonRoot: true
    allowPrivilegeEscalation: false
    capabilities: { drop: [ALL] }
    seccompProfile: { type: RuntimeDefault }
steps:
  - title: A restricted namespace
    text: |
      The Cluster pane holds a Namespace that enforces the `restricted` level of Pod Security. You apply a
      plain Deployment to it.
    view: playground
    inputs:
      strategy: kubectl-apply
      crd:
        apiVersion: v1
        kind: Namespace
        metadata: { name: shop, labels: { pod-security.kubernetes.io/enforce: restricted } }
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: &web { name: web, namespace: shop }
        spec:
          replicas: 2
          selector: *selector
          template: { metadata: *labelled, spec: { containers: [{ name: app, image: 'shop/web:1.4' }] } }
    panes: [Modified, Cluster, Answer, Why]
    point: [{ pane: Modified, field: containers }, { pane: Cluster, field: labels }]
    question:
      ask: What does `kubectl apply` do?
      choices: ['It fails with 403', 'It succeeds, and two pods start', 'It succeeds, and no pod starts']
      answer: It succeeds, and no pod starts
      because: |
        The level is enforced on pods, which a controller creates later. The Deployment only gets a warning,
        so a server-side dry run passes too.
    expect: { verdict: 201, pods: 0 }
  - title: Say what the pod does not need
    text: |
      Four settings satisfy `restricted`. The server reads only the manifest: if the image runs as root, its
      pods are admitted, and their containers do not start.
    inputs:
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: *web
        spec:
          replicas: 2
          selector: *selector
          template:
            metadata: *labelled
            spec: { containers: [{ name: app, image: 'shop/web:1.4', securityContext: *safe }] }
    panes: [Modified, Answer]
    point: [{ pane: Modified, field: securityContext }]
    expect: { verdict: 201, pods: 2 }
  - title: A quota that is just enough
    text: |
      In another cluster, the namespace may request one CPU. Two pods run, with `500m` each. You change only
      the image.
    view: playground
    inputs:
      strategy: kubectl-apply
      crd:
        apiVersion: v1
        kind: ResourceQuota
        metadata: { name: compute, namespace: shop }
        spec: { hard: { requests.cpu: '1' } }
      original:
        apiVersion: apps/v1
        kind: Deployment
        metadata: *web
        spec:
          replicas: 2
          selector: *selector
          template:
            metadata: *labelled
            spec:
              containers: [{ name: app, image: 'shop/web:1.4', resources: &half { requests: { cpu: 500m } } }]
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: *web
        spec:
          replicas: 2
          selector: *selector
          template: &next
            metadata: *labelled
            spec: { containers: [{ name: app, image: 'shop/web:1.5', resources: *half }] }
    panes: [Modified, Cluster, Answer, Why]
    point: [{ pane: Modified, field: resources }, { pane: Cluster, field: hard }]
    question:
      ask: Does the new image roll out?
      choices: ['Yes', 'To one pod', 'No']
      answer: 'No'
      because: |
        By default 25% may be unavailable, which of two pods rounds down to none. So a third must start
        first, and the quota has no room for it.
    expect: { verdict: 200, pods: 0 }
  - title: Let an old pod go first
    text: |
      With `maxUnavailable: 1` each new pod takes the room of an old one. The price is that one pod serves
      alone for a while. A larger quota avoids that.
    inputs:
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: *web
        spec:
          replicas: 2
          strategy: { rollingUpdate: { maxUnavailable: 1 } }
          selector: *selector
          template: *next
    panes: [Modified, Cluster, Answer]
    point: [{ pane: Modified, field: strategy }, { pane: Cluster, field: hard }]
    expect: { verdict: 200, pods: 2 }
