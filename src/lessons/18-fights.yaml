title: Two writers in a fight
summary: Every request succeeds, and the object never settles.
minutes: 4
steps:
  - title: The applier forces
    text: |
      A pipeline applies `replicas: 2`, with force so that no conflict stops it. An autoscaler wants 6.
      The pipeline has just run again.
    view: timeline
    inputs:
      at: 3
      steps:
        - &forced
          action: apply
          manager: deployer
          force: true
          body:
            apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web }
            spec:
              replicas: 2
              selector: &selector { matchLabels: { app: web } }
              template: &template
                metadata: { labels: { app: web } }
                spec: { containers: [{ name: app, image: 'shop/web:1.4' }] }
        - &scaled
          action: merge-patch
          manager: autoscaler
          subresource: scale
          body: { spec: { replicas: 6 } }
        - *forced
    panes: [Steps, Step, Result]
    point: [{ pane: Step, field: spec.replicas }]
    question:
      ask: How many replicas are there now?
      choices: ['2', '6', The apply is refused]
      answer: '2'
      because: Force overwrites the autoscaler’s value, and takes the field from it.
    expect: { verdict: 200, stores: ['replicas:2'] }
  - title: And again
    text: |
      The autoscaler patches, and a patch never conflicts. So the two take turns, and neither sees an error.
      To find this in a cluster, paste `kubectl get -w -o yaml --show-managed-fields`, or an audit log.
    inputs:
      at: 4
      steps: [*forced, *scaled, *forced, *scaled]
    panes: [Step, Ownership, Findings]
    point: [{ pane: Step, field: spec.replicas }]
    expect: { verdict: 200, stores: ['replicas:6'] }
  - title: One of them lets go
    text: |
      The pipeline drops `replicas` while the autoscaler owns it, so the count stays. Had the pipeline been
      its only owner just then, it would have fallen to 1 until the autoscaler next wrote.
    inputs:
      at: 5
      steps:
        - *forced
        - *scaled
        - *forced
        - *scaled
        - action: apply
          manager: deployer
          force: true
          body:
            apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web }
            spec: { selector: *selector, template: *template }
    panes: [Steps, Step, Ownership]
    point: [{ pane: Step, field: spec.selector }]
    expect: { verdict: 200, stores: ['replicas:6'] }
