name: A refusal has the reason and the computed message, and points at the item at fault
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: tagged }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE, UPDATE] }
      variables:
        - name: untagged
          expression: object.spec.template.spec.containers.filter(c, !c.image.contains(':'))
      validations:
        - expression: size(variables.untagged) == 0
          messageExpression: "'%s need a tag'.format([variables.untagged.map(c, c.name)])"
          reason: Forbidden
        - expression: object.spec.template.spec.containers.all(c, c.imagePullPolicy != 'Always')
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: tagged }
    spec:
      policyName: tagged
      validationActions: [Deny]
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: apps/v1,
        kind: Deployment,
        metadata: { name: web },
        spec:
          {
            replicas: 1,
            selector: { matchLabels: { app: web } },
            template:
              {
                metadata: { labels: { app: web } },
                spec:
                  {
                    containers: [{ name: a, image: 'a:1' }, { name: b, image: b }, { name: c, image: 'c:1' }],
                  },
              },
          },
      }
    expect:
      {
        code: 403,
        message: 'deployments.apps "web" is forbidden: ValidatingAdmissionPolicy ''tagged'' with binding ''tagged'' denied request: ["b"] need a tag',
        blames: ['spec.template.spec.containers[1].image'],
      }
  - action: create
    manager: ci
    object:
      {
        apiVersion: apps/v1,
        kind: Deployment,
        metadata: { name: web },
        spec:
          {
            replicas: 1,
            selector: { matchLabels: { app: web } },
            template:
              {
                metadata: { labels: { app: web } },
                spec: { containers: [{ name: a, image: 'a:latest' }, { name: b, image: 'b:1' }] },
              },
          },
      }
    expect:
      {
        code: 422,
        message: 'failed expression: object.spec',
        blames: ['spec.template.spec.containers[0].imagePullPolicy'],
      }
  - action: create
    manager: ci
    object:
      {
        apiVersion: apps/v1,
        kind: Deployment,
        metadata: { name: web },
        spec:
          {
            replicas: 1,
            selector: { matchLabels: { app: web } },
            template:
              { metadata: { labels: { app: web } }, spec: { containers: [{ name: a, image: 'a:1' }] } },
          },
      }
    expect: { code: 201, unchecked: [] }
---
name: An error refuses under Fail, warns under Warn, and passes under Ignore or Audit
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: fail }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
      variables: [{ name: soup, expression: object.data.soup }]
      validations: [{ expression: variables.soup != '' }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: fail }
    spec:
      policyName: fail
      validationActions: [Deny]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: warn }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
      validations: [{ expression: object.data.pie != '' }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: warn }
    spec:
      policyName: warn
      validationActions: [Warn, Audit]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: ignore }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
      failurePolicy: Ignore
      validations: [{ expression: object.data.tea != '' }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: ignore }
    spec:
      policyName: ignore
      validationActions: [Deny]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: audit }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
      validations: [{ expression: 'false' }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: audit }
    spec:
      policyName: audit
      validationActions: [Audit]
steps:
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { pie: fig } }
    expect:
      {
        code: 422,
        message: 'resulted in error: composited variable "soup" fails to evaluate: no such key: soup',
        blames: [data.soup],
      }
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: leek } }
    expect:
      {
        code: 201,
        warnings:
          ["with binding 'warn': expression 'object.data.pie != ''' resulted in error: no such key: pie"],
      }
---
name: An update and a delete are shown the old object, and a selector takes the labels of either
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: kept }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [UPDATE, DELETE] }
      validations:
        - { expression: object != null, message: is kept }
        - expression: object == null || object.data == oldObject.data
          messageExpression: request.operation + ' of ' + request.namespace + '/' + request.name
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: kept }
    spec:
      policyName: kept
      validationActions: [Deny]
      matchResources: { objectSelector: { matchLabels: { kept: always } } }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: ConfigMap,
        metadata: { name: menu, labels: { kept: always } },
        data: { soup: leek },
      }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { metadata: { labels: null }, data: { soup: pea } }
    expect: { code: 422, message: UPDATE of default/menu }
  - action: delete
    expect: { code: 422, message: is kept }
  - action: merge-patch
    manager: ci
    patch: { metadata: { labels: null } }
    expect: { code: 200 }
  - action: delete
    expect: { code: 200, stored: null }
---
name: A policy runs once for each parameter that a selector finds, and a missing one may refuse
surroundings:
  - { apiVersion: v1, kind: ServiceAccount, metadata: { name: first, labels: { bans: words, word: fish } } }
  - { apiVersion: v1, kind: ServiceAccount, metadata: { name: second, labels: { bans: words, word: eel } } }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: bans }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
      paramKind: { apiVersion: v1, kind: ServiceAccount }
      validations:
        - {
            expression: object.data.soup != params.metadata.labels.word,
            messageExpression: params.kind + ' ' + params.metadata.name,
          }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: bans }
    spec:
      policyName: bans
      validationActions: [Deny]
      paramRef: { selector: { matchLabels: { bans: words } }, parameterNotFoundAction: Deny }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: lost }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [UPDATE] }
      paramKind: { apiVersion: v1, kind: ServiceAccount }
      validations: [{ expression: 'true' }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: lost }
    spec:
      policyName: lost
      validationActions: [Warn]
      paramRef: { name: none, parameterNotFoundAction: Deny }
steps:
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: eel } }
    expect: { code: 422, message: ServiceAccount second }
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu }, data: { soup: pea } }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { data: { soup: leek } }
    expect: { code: 422, message: 'failed to configure binding: no params found', blames: [] }
---
name: A Namespace is selected by its labels and read by an expression, and a condition or an exclusion lets a request by
surroundings:
  - { apiVersion: v1, kind: Namespace, metadata: { name: kitchen, labels: { soup: leek } } }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: house }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
        namespaceSelector: { matchExpressions: [{ key: soup, operator: Exists }] }
        excludeResourceRules:
          - {
              apiGroups: [''],
              apiVersions: [v1],
              resources: [configmaps],
              operations: [UPDATE],
              resourceNames: [menu],
            }
      matchConditions: [{ name: soup, expression: has(object.data.soup) }]
      validations:
        [{ expression: object.data.soup == namespaceObject.metadata.labels.soup, message: not our soup }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: house }
    spec:
      policyName: house
      validationActions: [Deny]
steps:
  - action: create
    manager: ci
    object:
      { apiVersion: v1, kind: ConfigMap, metadata: { name: menu, namespace: kitchen }, data: { soup: pea } }
    expect: { code: 422, message: not our soup }
  - action: create
    manager: ci
    object:
      { apiVersion: v1, kind: ConfigMap, metadata: { name: menu, namespace: kitchen }, data: { pie: fig } }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { data: { soup: pea } }
    expect: { code: 200 }
---
name: A rule for another version is shown the object in that version, unless it is exact
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: old }
    spec:
      matchConstraints:
        resourceRules:
          - {
              apiGroups: [autoscaling],
              apiVersions: [v1],
              resources: [horizontalpodautoscalers],
              operations: [CREATE, UPDATE],
            }
      validations:
        - expression: object.spec.targetCPUUtilizationPercentage < 90
          messageExpression: request.kind.version + ' for ' + request.requestKind.version
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: old }
    spec:
      policyName: old
      validationActions: [Warn]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: exact }
    spec:
      matchConstraints:
        resourceRules:
          - {
              apiGroups: [autoscaling],
              apiVersions: [v1],
              resources: [horizontalpodautoscalers],
              operations: [CREATE, UPDATE],
            }
        matchPolicy: Exact
      validations: [{ expression: 'false' }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: exact }
    spec:
      policyName: exact
      validationActions: [Deny]
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: autoscaling/v2,
        kind: HorizontalPodAutoscaler,
        metadata: { name: web },
        spec:
          {
            scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web },
            maxReplicas: 3,
            metrics:
              [
                {
                  type: Resource,
                  resource: { name: cpu, target: { type: Utilization, averageUtilization: 95 } },
                },
              ],
          },
      }
    expect: { code: 201, warnings: [v1 for v2] }
---
name: A rule for a subresource is shown the Scale
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: few }
    spec:
      matchConstraints:
        resourceRules:
          - {
              apiGroups: [apps],
              apiVersions: [v1],
              resources: [deployments/scale],
              operations: [CREATE, UPDATE],
            }
      validations:
        - { expression: object.spec.replicas < 3, messageExpression: object.kind + ' ' + request.subResource }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: few }
    spec:
      policyName: few
      validationActions: [Deny]
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: apps/v1,
        kind: Deployment,
        metadata: { name: web },
        spec:
          {
            replicas: 5,
            selector: { matchLabels: { app: web } },
            template: { metadata: { labels: { app: web } }, spec: { containers: [{ name: a, image: a }] } },
          },
      }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    subresource: scale
    patch: { spec: { replicas: 4 } }
    expect: { code: 422, message: Scale scale }
---
name: What hangs on the user is not checked, unless the rest of the expression settles it
surroundings:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: chefs }
    spec:
      matchConstraints:
        resourceRules:
          - { apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE] }
      validations:
        - expression: "'system:masters' in request.userInfo.groups || !has(object.data)"
        - expression: authorizer.group('').resource('pods').check('get').allowed() || !has(object.immutable)
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: chefs }
    spec:
      policyName: chefs
      validationActions: [Deny]
steps:
  - action: create
    manager: ci
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: menu } }
    expect: { code: 201, unchecked: [] }
  - action: merge-patch
    manager: ci
    patch: { data: { soup: pea }, immutable: true }
    expect: { code: 200, unchecked: [who the user is, what the user may do] }
