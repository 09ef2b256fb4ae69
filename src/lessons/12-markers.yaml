title: 'Markers: sharing a list'
summary: Sets, keys and injected keys in a CRD.
minutes: 5
steps:
  - title: An unmarked list
    text: |
      Two managers each apply their own item to `rules`. The CRD says nothing about how that list merges.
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
                          items:
                            type: object
                            properties: { name: { type: string }, port: { type: integer } }
                        zones: { type: array, items: { type: string } }
                        logging:
                          type: array
                          maxItems: 1
                          items:
                            type: object
                            properties: { level: { type: string }, sink: { type: string } }
      field: spec.rules
    panes: [Source, 'What if']
    point: [{ pane: Source, field: properties.rules }]
    question:
      ask: What does the second manager get?
      choices: ['Both items', 'A conflict', 'Its own item only']
      answer: A conflict
      because: 'An unmarked list is atomic: one value, with one owner.'
    expect: { verdict: conflict }
  - title: A key
    text: |
      As a `map` list keyed by `name`, each item has its own owner. The server demands that a key be
      required or have a default.
    inputs:
      field: spec.rules
      markings: [{ field: spec.rules, marking: { as: map, keys: [name] } }]
    panes: ['What if', Export]
    point:
      - { pane: Export, field: rules.items.required }
      - { pane: Export, field: rules.x-kubernetes-list-type }
      - { pane: Export, field: rules.x-kubernetes-list-map-keys }
    expect: { verdict: merge, stores: [first, second] }
  - title: A set
    text: |
      For scalars, each value is its own key. Use `set` only where no value repeats and order does not
      matter.
    inputs: { field: spec.zones, markings: [{ field: spec.zones, marking: { as: set } }] }
    panes: ['What if', Export]
    point: [{ pane: Export, field: zones.x-kubernetes-list-type }]
    expect: { verdict: merge }
  - title: An injected key
    text: |
      `logging` holds at most one item, and has no natural key. Give it an extra key with a constant
      default.
    inputs: { field: spec.logging, markings: [{ field: spec.logging, marking: { as: inject } }] }
    panes: ['What if', Export]
    point:
      - { pane: Source, field: properties.logging }
      - { pane: Export, field: properties.index }
      - { pane: Export, field: logging.x-kubernetes-list-map-keys }
    question:
      ask: Two managers each apply one item, and neither sets the key. How many items does the list then have?
      choices: [One, Two]
      answer: One
      because: |
        Both get the same default key, so what they apply is merged into one item, where each owns its own
        fields. That is why a constant default suits only a list of one.
    expect: { verdict: merge, stores: ['[{'], storesNo: ['},{'] }
