title: '`$retainKeys`: one of several'
summary: Switching to Recreate, and swapping a volume’s source.
minutes: 5
steps:
  - title: A field that you never wrote
    text: |
      You switch a Deployment to `Recreate` with a patch that sets only `type`. The server long ago filled in
      `rollingUpdate` as a default.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      live:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 25% } }
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec: { containers: [{ name: app, image: 'shop/web:1.4' }] }
      patch: { spec: { strategy: { type: Recreate } } }
    panes: [Live, Patch, Result, Why]
    point: [{ pane: [Live, Patch], field: strategy }]
    question:
      ask: What does the server answer?
      choices: ['200 OK', '422 Invalid']
      answer: '422 Invalid'
      because: The merge keeps `rollingUpdate`, and that cannot stand beside `Recreate`.
    expect: { verdict: 422 }
  - title: Keep only these
    text: |
      `$retainKeys` lists the keys that may remain in a map. Every other key is cleared, whoever wrote it.

      It was first proposed under the name `replaceKeys`, which old discussions still use.
    inputs: { patch: { spec: { strategy: { $retainKeys: [type], type: Recreate } } } }
    panes: [Patch, Result]
    point:
      - { pane: Patch, field: $retainKeys }
      - { pane: Result, field: strategy }
    expect: { verdict: 200, storesNo: [rollingUpdate] }
  - title: A server that ignores it
    text: |
      A server from before the directive dropped it as an unknown field. Today’s does just that when the
      same body is sent as a plain merge patch, so you can see the effect.
    inputs: { strategy: merge-patch }
    panes: [Patch, Result, Why]
    point:
      - { pane: Patch, field: $retainKeys }
      - { pane: Live, field: strategy }
    question:
      ask: What happens then?
      choices: ['It works all the same', 'The same 422 as without it']
      answer: The same 422 as without it
      because: |
        The rest of the patch is an ordinary merge. That was by design: an old server behaves as it always
        did.
    expect: { verdict: 422 }
  - title: Swapping a volume’s source
    text: |
      A volume has exactly one source, and you change that of `data` from `emptyDir` to `configMap`.

      `volumes` has the strategy `merge,retainKeys`: items merge by `name`,
      and within one, the generated patch keeps only the keys that you have.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      original:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec:
              containers: [{ name: app, image: 'shop/web:1.4' }]
              volumes: [{ name: data, emptyDir: {} }]
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec:
              containers: [{ name: app, image: 'shop/web:1.4' }]
              volumes: [{ name: data, configMap: { name: settings } }]
    panes: [Patch, Result]
    point:
      - { pane: Patch, field: 'volumes[name=data].$retainKeys' }
      - { pane: Result, field: volumes }
    expect: { verdict: 200, sends: ['$retainKeys:[configMap,name]'], storesNo: [emptyDir] }
