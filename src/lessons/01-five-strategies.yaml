title: One change, five strategies
summary: The same edit as five different requests.
minutes: 4
steps:
  - title: A list of operations
    text: |
      You change one setting and remove another. Original is what you read, and Modified is what you want.

      A JSON Patch spells that out as operations, each with a path.
    view: playground
    inputs:
      strategy: json-patch
      original:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { region: north, theme: dark, debug: verbose }
      modified:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { region: north, theme: light }
    panes: [Original, Modified, Patch, Result]
    point:
      - { pane: [Original, Modified, Result], field: data.theme }
      - { pane: [Original, Result], field: data.debug }
      - { pane: Patch, field: '[op=replace]' }
      - { pane: Patch, field: '[op=remove]' }
    expect: { verdict: 200, sends: ['op:remove,path:/data/debug'] }
  - title: A sketch of the change
    text: |
      A merge patch looks like the object itself, with only what differs. A key that it leaves out stays as
      it is.
    inputs: { strategy: merge-patch }
    panes: [Original, Modified, Patch, Result]
    point:
      - { pane: [Original, Patch, Result], field: data.debug }
      - { pane: Modified, field: data }
    question:
      ask: How does it remove `debug`?
      choices: ['By leaving it out', 'With `debug: null`', 'It cannot']
      answer: 'With `debug: null`'
      because: |
        Leaving a key out means “do not touch”, so removing needs a word of its own: `null`.
    expect: { sends: ['debug:null'], storesNo: [debug] }
  - title: The same, until there is a list
    text: |
      A strategic merge patch is a merge patch that knows the schema. On maps the two are identical. They
      part ways on lists, as you will see.
    inputs: { strategy: strategic-merge-patch }
    panes: [Original, Modified, Patch, Result]
    point: [{ pane: [Original, Modified, Patch, Result], field: data }]
    expect: { sends: ['debug:null', 'theme:light'] }
  - title: 'kubectl apply'
    text: |
      `kubectl apply` sends a strategic patch too. It also stores your whole file in an annotation, so that
      next time it can tell what you removed.
    inputs: { strategy: kubectl-apply }
    panes: [Patch, Result]
    point:
      - { pane: Patch, field: annotations }
      - { pane: [Patch, Result], field: data.debug }
    expect: { sends: ['debug:null'] }
  - title: No diff at all
    text: |
      Server-side apply sends Modified whole, under your name. The server remembers which fields each name
      sent last time.
    inputs: { strategy: apply }
    panes: [Original, Modified, Patch, Result]
    point: [{ pane: [Original, Modified, Patch, Result], field: data }]
    question:
      ask: The request does not mention `debug`. What happens to it?
      choices: ['It stays', 'It is removed', 'The server answers 409']
      answer: It is removed
      because: |
        You owned `debug` and stopped naming it, so the server prunes it. Five requests, and so far one
        result.
    expect: { verdict: 200, sendsNo: [debug], storesNo: [debug] }
