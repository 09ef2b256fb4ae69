title: '`$setElementOrder` and duplicate keys'
summary: Variables that refer to each other, and one port over TCP and UDP.
minutes: 5
steps:
  - title: Where does a new item go?
    text: |
      You add `URL`, which refers to `HOST`. A variable can refer only to those before it.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      live:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec:
              containers:
                - { name: app, image: 'shop/web:1.4', env: [{ name: HOST, value: db }] }
      patch:
        spec:
          template:
            spec: { containers: [{ name: app, env: [{ name: URL, value: 'https://$(HOST)' }] }] }
    panes: [Patch, Result, Why]
    point: [{ pane: [Live, Patch, Result], field: env }]
    question:
      ask: Where does `URL` end up?
      choices: ['After `HOST`', 'Before `HOST`']
      answer: Before `HOST`
      because: A strategic patch puts its own items first, so `$(HOST)` stays as literal text.
    expect: { stores: ['env:[{name:URL'] }
  - title: Say the order
    text: |
      `$setElementOrder` lists the items by their merge key. It adds and removes nothing. A generated patch
      carries it for each merged list that it changes.
    inputs:
      patch:
        spec:
          template:
            spec:
              containers:
                - name: app
                  $setElementOrder/env: [{ name: HOST }, { name: URL }]
                  env: [{ name: URL, value: 'https://$(HOST)' }]
    panes: [Patch, Result]
    point:
      - { pane: Patch, field: $setElementOrder/env }
      - { pane: Result, field: env }
    expect: { stores: ['env:[{name:HOST'] }
  - title: Two items, one key
    text: A DNS Service listens on port 53 over TCP. You add UDP, and run `kubectl apply`.
    view: playground
    inputs:
      strategy: kubectl-apply
      original:
        apiVersion: v1
        kind: Service
        metadata: { name: dns }
        spec: { clusterIP: None, ports: [{ name: tcp, port: 53, protocol: TCP }] }
      modified:
        apiVersion: v1
        kind: Service
        metadata: { name: dns }
        spec:
          clusterIP: None
          ports: [{ name: tcp, port: 53, protocol: TCP }, { name: udp, port: 53, protocol: UDP }]
    panes: [Modified, Result, Why]
    point: [{ pane: [Original, Modified, Result], field: ports }]
    question:
      ask: How many ports are stored?
      choices: [Two, One, 'None: the server answers 422']
      answer: One
      because: |
        The merge key of `ports` is `port` alone, so the two items count as one. The server answers 200.
    expect: { verdict: 200, storesNo: [UDP] }
  - title: Two keys
    text: Server-side apply tells ports apart by `port` and `protocol`.
    inputs: { strategy: apply }
    panes: [Modified, Result]
    point: [{ pane: [Modified, Result], field: ports }]
    expect: { stores: ['protocol:UDP', 'protocol:TCP'] }
