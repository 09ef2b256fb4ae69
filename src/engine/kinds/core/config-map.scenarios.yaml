name: an immutable ConfigMap keeps its data, and stays immutable
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: demo }
      immutable: true
      data: { mode: fast }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { immutable: false, data: { mode: slow } }
    expect: { code: 422, invalid: ['immutable', 'data'] }
---
name: a key is a file name, and is in one map only
steps:
  - action: create
    manager: ci
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: demo }
      data: { a/b: x, logo: x }
      binaryData: { logo: AAEC }
    expect: { code: 422, invalid: ['data[a/b]', 'data[logo]'] }
