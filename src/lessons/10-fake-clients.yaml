title: Apply is not a strategic patch
summary: Why a fake client that says so misleads tests, and when only a real server will do.
minutes: 5
steps:
  - title: No create
    text: |
      Some fake clients treat an apply as a strategic patch. This timeline is replayed in that way, which is
      not what a cluster does.
    view: timeline
    inputs:
      naive: true
      at: 1
      steps:
        - action: apply
          manager: operator
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { cache: small, debug: verbose }
    panes: [Steps, Step, Result, Findings]
    point: [{ pane: Step, field: data }]
    question:
      ask: A real apply creates the object. What does the fake answer?
      choices: ['201 Created', '404 Not Found']
      answer: '404 Not Found'
      because: |
        A patch needs an object. An interceptor that creates it when it is missing cures this, and is enough
        if your test applies each object once.
    expect: { verdict: 404 }
  - title: No pruning
    text: |
      With the object in place, the operator applies twice, and drops `debug` the second time.
    inputs:
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { region: north }
      at: 2
      steps:
        - action: apply
          manager: operator
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { cache: small, debug: verbose }
        - action: apply
          manager: operator
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { cache: small }
    panes: [Steps, Step, Result, Findings]
    point:
      - { pane: Step, field: data }
      - { pane: Result, field: data.debug }
    question:
      ask: Does the fake remove `debug`?
      choices: ['Yes', 'No']
      answer: 'No'
      because: |
        To a patch, what is left out stays. A real server prunes it, so a test of removal passes or fails
        for the wrong reason.
    expect: { stores: [debug] }
  - title: No conflicts
    text: Two managers now disagree about `cache`. The fake lets the second one win.
    inputs:
      steps:
        - action: apply
          manager: operator
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { cache: small }
        - action: apply
          manager: admin
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { cache: large }
    panes: [Steps, Step, Result, Findings]
    point: [{ pane: [Step, Result], field: data.cache }]
    expect: { verdict: 200, stores: ['cache:large'] }
  - title: The real thing
    text: |
      A real server refuses. Once a test involves removal, a second writer or list keys, only a real server
      will do, such as the one that envtest starts.
    inputs: { naive: false }
    panes: [Steps, Step, Result, Findings]
    point: [{ pane: Step, field: data.cache }]
    expect: { verdict: 409 }
