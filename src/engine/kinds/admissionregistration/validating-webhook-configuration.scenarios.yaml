name: a webhook needs a full name and HTTPS
steps:
  - action: create
    manager: ci
    object:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: { name: demo }
      webhooks:
        - name: check
          clientConfig: { url: 'http://127.0.0.1:1' }
          sideEffects: None
          admissionReviewVersions: [v1]
    expect: { code: 422, invalid: ['webhooks[0].name', 'webhooks[0].clientConfig.url'] }
