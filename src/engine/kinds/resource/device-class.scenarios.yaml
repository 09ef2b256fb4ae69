name: a field whose feature is off is dropped
steps:
  - action: create
    manager: ci
    object:
      apiVersion: resource.k8s.io/v1
      kind: DeviceClass
      metadata: { name: demo }
      spec: { extendedResourceName: example.com/gpu }
    expect: { code: 201, stored: { spec: {} } }
