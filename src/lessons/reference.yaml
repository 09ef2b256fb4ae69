title: Directives and markers
summary: Each with an example to edit.
minutes: 10
steps:
  - title: '`null`'
    text: Removes a key. It works in merge patches too.
    view: playground
    inputs:
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { theme: dark, debug: verbose }
      patch: { data: { debug: null } }
    panes: [Live, Patch, Result]
    point: [{ pane: [Live, Patch, Result], field: data.debug }]
    expect: { verdict: 200, storesNo: [debug] }
  - title: '`$patch: replace`'
    text: Replaces a map, or a list that would be merged, with what the patch holds.
    view: playground
    inputs:
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { theme: dark, debug: verbose }
      patch: { data: { $patch: replace, region: north } }
    panes: [Live, Patch, Result]
    point: [{ pane: [Live, Patch, Result], field: data }]
    expect: { verdict: 200, storesNo: [theme] }
  - title: '`$patch: delete`'
    text: Removes the list item that has this merge key.
    view: playground
    inputs:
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
      patch: { spec: { template: { spec: { containers: [{ name: proxy, $patch: delete }] } } } }
    panes: [Live, Patch, Result]
    point:
      - { pane: [Live, Patch], field: 'containers[name=proxy]' }
      - { pane: Result, field: 'containers[name=proxy].name' }
    expect: { verdict: 200, storesNo: [proxy] }
  - title: '`$deleteFromPrimitiveList`'
    text: Removes these values from a list of scalars, and leaves the others.
    view: playground
    inputs:
      live:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7, finalizers: [example.com/drain, example.com/backup] }
      patch: { metadata: { $deleteFromPrimitiveList/finalizers: [example.com/drain] } }
    panes: [Live, Patch, Result]
    point:
      - { pane: [Live, Result], field: finalizers }
      - { pane: Patch, field: $deleteFromPrimitiveList/finalizers }
    expect: { verdict: 200, storesNo: [example.com/drain] }
  - title: '`$setElementOrder`'
    text: Orders a merged list. It adds and removes nothing.
    view: playground
    inputs:
      live:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7, finalizers: [example.com/drain, example.com/backup] }
      patch:
        metadata: { $setElementOrder/finalizers: [example.com/backup, example.com/drain] }
    panes: [Live, Patch, Result]
    point:
      - { pane: [Live, Result], field: finalizers }
      - { pane: Patch, field: $setElementOrder/finalizers }
    expect: { verdict: 200, stores: ['example.com/backup,example.com/drain'] }
  - title: '`$retainKeys`'
    text: Clears every key of a map that it does not name.
    view: playground
    inputs:
      live:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec: { containers: [{ name: app, image: 'shop/web:1.4' }] }
      patch: { spec: { strategy: { $retainKeys: [type], type: Recreate } } }
    panes: [Live, Patch, Result]
    point:
      - { pane: Patch, field: $retainKeys }
      - { pane: Result, field: strategy }
    expect: { verdict: 200, storesNo: [rollingUpdate] }
  - title: '`listType=atomic`'
    text: The list is one value with one owner. This is what an unmarked list in a CRD is.
    view: schema
    inputs:
      source:
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: { name: firewalls.example.com }
        spec:
          group: example.com
          scope: Namespaced
          names: { kind: Firewall, plural: firewalls }
          versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec:
                      type: object
                      properties:
                        rules:
                          type: array
                          items: { type: object, properties: { name: { type: string } } }
                        zones: { type: array, items: { type: string } }
                        selector: { type: object, additionalProperties: { type: string } }
      field: spec.zones
      markings: [{ field: spec.zones, marking: { as: atomic } }]
    panes: ['What if', Export]
    point: [{ pane: Export, field: x-kubernetes-list-type }]
    expect: { verdict: conflict }
  - title: '`listType=set`'
    text: Each scalar is owned by itself, and may not repeat.
    inputs: { field: spec.zones, markings: [{ field: spec.zones, marking: { as: set } }] }
    panes: ['What if', Export]
    point: [{ pane: Export, field: x-kubernetes-list-type }]
    expect: { verdict: merge }
  - title: '`listType=map`, `listMapKey`'
    text: Items are told apart by their keys, which must be required or have a default.
    inputs:
      field: spec.rules
      markings: [{ field: spec.rules, marking: { as: map, keys: [name] } }]
    panes: ['What if', Export]
    point:
      - { pane: Export, field: x-kubernetes-list-type }
      - { pane: Export, field: x-kubernetes-list-map-keys }
    expect: { verdict: merge }
  - title: '`mapType=granular`'
    text: Each key has its own owners. This is what an unmarked map is.
    inputs:
      field: spec.selector
      markings: [{ field: spec.selector, marking: { as: granular } }]
    panes: ['What if', Export]
    point: [{ pane: Export, field: x-kubernetes-map-type }]
    expect: { verdict: merge }
  - title: '`mapType=atomic`, `structType=atomic`'
    text: The map or struct is one value with one owner.
    inputs: { field: spec.selector, markings: [{ field: spec.selector, marking: { as: atomic } }] }
    panes: ['What if', Export]
    point: [{ pane: Export, field: x-kubernetes-map-type }]
    expect: { verdict: conflict }
