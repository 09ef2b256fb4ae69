name: an event lives beside its object
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: Event
      metadata: { name: demo }
      involvedObject: { kind: Pod, name: web, namespace: shop }
    expect: { code: 422, invalid: ['involvedObject.namespace'] }
