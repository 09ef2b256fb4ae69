title: A Helm upgrade after a hand edit
summary: The edit is undone, survives or stops the upgrade, by kind and by Helm’s version.
minutes: 5
steps:
  - title: An edit in the night
    text: |
      During an incident someone set `mode` to `safe`, and added `debug`. Now you upgrade with Helm 3.

      Original is the last release, and Modified the new chart. It changes only `limit`.
    view: playground
    inputs:
      strategy: helm3
      original: &released
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { mode: fast, limit: '10' }
      modified: &chart
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { mode: fast, limit: '20' }
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
          labels: &label { app.kubernetes.io/managed-by: Helm }
          annotations: &release { meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: default }
        data: { mode: safe, limit: '10', debug: verbose }
    panes: [Live, Patch, Result, Why]
    point: [{ pane: [Original, Modified, Live, Patch, Result], field: data }]
    question:
      ask: Which of the two edits is left?
      choices: [Both, 'Only `debug`', Neither]
      answer: Only `debug`
      because: |
        Like `kubectl apply`, Helm 3 compares three objects. What the chart names is set back, and what it
        never named stays.
    expect: { verdict: 200, stores: ['mode:fast', 'limit:20', 'debug:verbose'] }
  - title: On a custom resource
    text: The same edit to `mode`, and the same upgrade, on a kind that a CRD defines.
    view: playground
    inputs:
      strategy: helm3
      original:
        apiVersion: example.com/v1
        kind: Queue
        metadata: { name: orders }
        spec: { mode: fast, limit: 10 }
      modified:
        apiVersion: example.com/v1
        kind: Queue
        metadata: { name: orders }
        spec: { mode: fast, limit: 20 }
      live:
        apiVersion: example.com/v1
        kind: Queue
        metadata: { name: orders, labels: *label, annotations: *release }
        spec: { mode: safe, limit: 10 }
    panes: [Modified, Patch, Result, Why]
    point: [{ pane: [Original, Modified, Live, Patch, Result], field: spec }]
    question:
      ask: What is `mode` afterwards?
      choices: ['`fast`, as in the chart', '`safe`, as edited']
      answer: '`safe`, as edited'
      because: |
        Here Helm 3 compares the two charts alone. They agree on `mode`, so the patch leaves it out.
    expect: { verdict: 200, sendsNo: [mode], stores: ['mode:safe', 'limit:20'] }
  - title: Under Helm 4
    text: |
      Back to the ConfigMap. Helm 4 installed this release, so it applies server-side. `kubectl edit` now
      owns `mode` and `debug`.
    view: playground
    inputs:
      strategy: helm4
      original: *released
      modified: *chart
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
          labels: *label
          annotations: *release
          managedFields:
            - manager: helm
              operation: Apply
              apiVersion: v1
              fieldsType: FieldsV1
              fieldsV1:
                f:data: { f:limit: {} }
                f:metadata:
                  f:labels: { f:app.kubernetes.io/managed-by: {} }
                  f:annotations: { f:meta.helm.sh/release-name: {}, f:meta.helm.sh/release-namespace: {} }
            - manager: kubectl-edit
              operation: Update
              apiVersion: v1
              fieldsType: FieldsV1
              fieldsV1: { f:data: { f:mode: {}, f:debug: {} } }
        data: { mode: safe, limit: '10', debug: verbose }
    panes: [Modified, Live, Answer, Why]
    point: [{ pane: [Modified, Live], field: data.mode }]
    question:
      ask: What does the upgrade do?
      choices: ['It sets `mode` back', 'It keeps `mode`, and sets `limit`', 'It fails with 409']
      answer: It fails with 409
      because: |
        The chart would change a value that another manager owns. Nothing of this object is written, not
        even `limit`.
    expect: { verdict: 409, stores: ['mode:safe', 'limit:10'] }
  - title: Choose who is right
    text: |
      If the edit was right, put it in the chart: equal values do not conflict.

      If the chart is, upgrade with `--force-conflicts`, as here. Helm takes `mode` back. `debug` is still
      not Helm’s, and stays.
    inputs: { options: { force: true } }
    panes: [Live, Result]
    point: [{ pane: [Live, Result], field: data }]
    expect: { verdict: 200, stores: ['mode:fast', 'limit:20', 'debug:verbose'] }
