title: Field managers and conflicts
summary: Who owns a field, and how to hand `replicas` to an autoscaler.
minutes: 4
steps:
  - title: Every field has owners
    text: |
      `deployer` applies a Deployment, and owns each field that it named. Defaults have no owner.
    view: timeline
    inputs:
      at: 1
      steps:
        - &first
          action: apply
          manager: deployer
          body:
            apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web }
            spec:
              replicas: 2
              selector: { matchLabels: { app: web } }
              template:
                metadata: { labels: { app: web } }
                spec: { containers: [{ name: app, image: 'shop/web:1.4' }] }
    panes: [Ownership, Result]
    point:
      - { pane: Result, field: spec.replicas }
      - { pane: Result, field: spec.revisionHistoryLimit }
    expect: { verdict: 201 }
  - title: A patch takes, and never asks
    text: |
      The autoscaler sets `replicas` to 6. A patch or an update never conflicts: it simply takes the fields
      that it changes.
    inputs:
      at: 2
      steps:
        - *first
        - &scale
          action: merge-patch
          manager: autoscaler
          subresource: scale
          body: { spec: { replicas: 6 } }
    panes: [Ownership, Result]
    point: [{ pane: Result, field: spec.replicas }]
    expect: { verdict: 200, stores: ['replicas:6'] }
  - title: The next release
    text: '`deployer` applies a new image. Its file still says `replicas: 2`.'
    inputs:
      at: 3
      steps:
        - *first
        - *scale
        - action: apply
          manager: deployer
          body:
            apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web }
            spec:
              replicas: 2
              selector: { matchLabels: { app: web } }
              template:
                metadata: { labels: { app: web } }
                spec: { containers: [{ name: app, image: 'shop/web:1.5' }] }
    panes: [Steps, Step, Result, Findings]
    point:
      - { pane: Step, field: spec.replicas }
      - { pane: Step, field: image }
    question:
      ask: What happens?
      choices: ['New image, 2 replicas', 'New image, 6 replicas', '409, and nothing changes']
      answer: '409, and nothing changes'
      because: |
        Apply will not change a value that another manager owns, and the whole request fails with it.
    expect: { verdict: 409, stores: ['shop/web:1.4'] }
  - title: Hand it over
    text: |
      Take `replicas` out of the file. The autoscaler owns it, so it stays at 6.

      Do that only once another manager owns the field. If you were its only owner, it would be pruned and
      fall back to 1.
    inputs:
      steps:
        - *first
        - *scale
        - action: apply
          manager: deployer
          body:
            apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web }
            spec:
              selector: { matchLabels: { app: web } }
              template:
                metadata: { labels: { app: web } }
                spec: { containers: [{ name: app, image: 'shop/web:1.5' }] }
    panes: [Step, Result]
    point:
      - { pane: [Step, Result], field: image }
      - { pane: Result, field: spec.replicas }
    expect: { verdict: 200, stores: ['replicas:6', 'shop/web:1.5'] }
