name: a webhook with no rules gets its defaults, and one address
steps:
  - action: create
    manager: ci
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: { name: demo }
      webhooks:
        - name: mutate.example.com
          clientConfig: { url: 'https://127.0.0.1:1' }
          sideEffects: None
          admissionReviewVersions: [v1]
    expect:
      {
        code: 201,
        stored: { webhooks: [{ failurePolicy: Fail, timeoutSeconds: 10, reinvocationPolicy: Never }] },
      }
  - action: strategic-merge-patch
    manager: ci
    patch:
      { webhooks: [{ name: mutate.example.com, clientConfig: { service: { namespace: shop, name: web } } }] }
    expect: { code: 422, invalid: ['webhooks[0].clientConfig'] }
