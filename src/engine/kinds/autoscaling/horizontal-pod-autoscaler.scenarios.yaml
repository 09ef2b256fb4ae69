name: it aims at 80% CPU by default, and its minimum cannot pass its maximum
steps:
  - action: create
    manager: ci
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: { name: demo }
      spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }, maxReplicas: 5 }
    expect:
      {
        code: 201,
        stored: { spec: { minReplicas: 1, metrics: [{ resource: { target: { averageUtilization: 80 } } }] } },
      }
  - action: merge-patch
    manager: ci
    patch: { spec: { minReplicas: 6 } }
    expect: { code: 422, invalid: ['spec.maxReplicas'] }
---
name: a manager in v1 owns the CPU target against an apply in v2
steps:
  - action: apply
    manager: old
    object:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: { name: demo }
      spec:
        {
          scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web },
          maxReplicas: 5,
          targetCPUUtilizationPercentage: 60,
        }
    expect: { code: 201 }
  - action: apply
    manager: new
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: { name: demo }
      spec:
        metrics:
          [{ type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }]
    expect: { code: 409, message: .spec.targetCPUUtilizationPercentage }
---
name: An empty list of policies is refused, where none would get the defaults
steps:
  - action: create
    manager: me
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: { name: demo }
      spec:
        scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
        maxReplicas: 5
        behavior: { scaleDown: { policies: [] }, scaleUp: {} }
    expect: { code: 422, invalid: [spec.behavior.scaleDown.policies] }
