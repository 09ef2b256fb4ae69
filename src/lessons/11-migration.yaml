title: From client-side to server-side apply
summary: The old manager does not let go by itself.
minutes: 4
steps:
  - title: Two owners
    text: |
      The ConfigMap was made with `kubectl apply`. Now a controller applies the same content server-side.
      The values agree, so the two managers share them.
    view: timeline
    inputs:
      at: 2
      steps:
        - &made
          action: kubectl-apply
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { region: north, theme: dark }
        - &shared
          action: apply
          manager: flux
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { region: north, theme: dark }
    panes: [Steps, Step, Ownership]
    point: [{ pane: Step, field: data }]
    expect: { verdict: 200 }
  - title: The first removal
    text: The controller drops `theme` from its manifest.
    inputs:
      at: 3
      steps:
        - *made
        - *shared
        - &dropped
          action: apply
          manager: flux
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { region: north }
    panes: [Steps, Step, Result, Findings]
    point:
      - { pane: Step, field: data }
      - { pane: Result, field: data.theme }
    question:
      ask: Is `theme` removed?
      choices: ['Yes', 'No']
      answer: 'No'
      because: |
        `kubectl-client-side-apply` still owns it, and that manager will never apply again.
    expect: { verdict: 200, stores: [theme] }
  - title: Let kubectl migrate it
    text: |
      `kubectl apply --server-side` does more than one request: it moves the old manager’s fields to the new
      one. Run it once, with the same field manager. `flux` then owns all, and `theme` is gone.
    inputs:
      at: 4
      steps:
        - *made
        - *shared
        - *dropped
        - action: kubectl-apply
          manager: flux
          serverSide: true
          body:
            apiVersion: v1
            kind: ConfigMap
            metadata: { name: settings }
            data: { region: north }
    panes: [Steps, Step, Ownership]
    point: [{ pane: Step, field: data }]
    expect: { verdict: 200, storesNo: [theme] }
