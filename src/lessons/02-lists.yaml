title: 'Lists: replaced or merged, and by which key'
summary: Why a sidecar disappears, and why a toleration does even under strategic merge.
minutes: 4
steps:
  - title: Someone else added a container
    text: |
      You change the image of `app`. Since you read the Deployment, a mesh has added `proxy` to Live. You
      send a merge patch.
    view: playground
    inputs:
      strategy: merge-patch
      original:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec: { containers: [{ name: app, image: 'shop/web:1.4' }] }
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec: { containers: [{ name: app, image: 'shop/web:1.5' }] }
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
                - { name: app, image: 'shop/web:1.4' }
                - { name: proxy, image: 'mesh/proxy:3' }
    panes: [Live, Patch, Result, Why]
    point:
      - { pane: [Original, Modified], field: image }
      - { pane: Live, field: 'containers[name=proxy]' }
      - { pane: Patch, field: containers }
      - { pane: Result, field: 'containers[name=proxy].name' }
      - { pane: Result, field: 'containers[name=proxy].image' }
    question:
      ask: What happens to `proxy`?
      choices: ['It stays', 'It is removed', 'The server answers 409']
      answer: It is removed
      because: |
        A merge patch cannot change part of a list. It sends your whole list, and the server answers 200.
    expect: { verdict: 200, storesNo: [mesh/proxy] }
  - title: Merged by name
    text: |
      The schema gives `containers` the merge key `name`. A strategic patch names the one item that it
      changes, and `proxy` stays. `$setElementOrder` only says where that item goes.
    inputs: { strategy: strategic-merge-patch }
    panes: [Live, Patch, Result]
    point:
      - { pane: Live, field: 'containers[name=proxy]' }
      - { pane: Patch, field: spec.containers }
      - { pane: Result, field: 'containers[name=app].image' }
      - { pane: Result, field: 'containers[name=proxy].name' }
    expect: { stores: [mesh/proxy, 'shop/web:1.5'] }
  - title: Not every list has a key
    text: |
      Now you add a toleration with a strategic patch of your own. Live already has one, for `gpu`.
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
              containers: [{ name: app, image: 'shop/web:1.4' }]
              tolerations: [{ key: gpu, operator: Exists }]
      patch: { spec: { template: { spec: { tolerations: [{ key: spot, operator: Exists }] } } } }
    panes: [Live, Patch, Result, Why]
    point: [{ pane: [Live, Patch, Result], field: tolerations }]
    question:
      ask: Which tolerations are stored?
      choices: [Both, 'Only `spot`', 'Only `gpu`']
      answer: Only `spot`
      because: |
        `tolerations` has no merge key, so even a strategic patch replaces it. Only the schema can tell you:
        hover over a field to ask it.
    expect: { stores: ['key:spot'], storesNo: ['key:gpu'] }
