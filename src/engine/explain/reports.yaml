# Troubles that people reported in public, rebuilt with objects of our own. Model-labelled.
# `history` makes Live, whose managedFields are hidden unless `showsOwners`. `finds` lists each finding that is no mere
# remark, by its code, with words that it must have and a fix that it must offer.
- name: probes change their handler under a new field manager
  source: https://github.com/Lillecarl/easykubenix/issues/43
  showsOwners: true
  history:
    - action: apply
      manager: bootstrap
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: gate }
        spec:
          selector: &selector { matchLabels: { app: gate } }
          template:
            metadata: &labels { labels: { app: gate } }
            spec:
              containers:
                - {
                    name: gate,
                    image: gate:1,
                    livenessProbe: &tcp { tcpSocket: { port: 90 } },
                    readinessProbe: *tcp,
                  }
  case:
    strategy: apply
    sender: client
    manager: gitops
    modified:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: gate }
      spec:
        selector: *selector
        template:
          metadata: *labels
          spec:
            containers:
              - {
                  name: gate,
                  image: gate:1,
                  livenessProbe: &http { httpGet: { port: 90 } },
                  readinessProbe: *http,
                }
  finds:
    - {
        code: left-from-live,
        says: 'livenessProbe.tcpSocket.*readinessProbe.tcpSocket.*`bootstrap`',
        fix: Remove it with a patch,
      }

- name: a patch changes the number of a Service's only port
  source: https://github.com/kubernetes-client/python/issues/1029
  history:
    - action: create
      manager: script
      object:
        apiVersion: v1
        kind: Service
        metadata: { name: gate }
        spec: { type: NodePort, selector: { app: gate }, ports: [{ port: 70, nodePort: 30070 }] }
  case:
    strategy: strategic-merge-patch
    patch: { spec: { ports: [{ port: 71, nodePort: 30070 }] } }
  finds:
    - { code: left-from-live, says: 'port=70.*`port`', fix: Remove it with a patch }

- name: an empty list of finalizers removes none
  source: https://github.com/kubernetes-client/python/issues/2307
  history:
    - {
        action: create,
        manager: script,
        object: { apiVersion: v1, kind: Node, metadata: { name: pier, finalizers: [example.com/drain] } },
      }
  case:
    strategy: strategic-merge-patch
    patch: { metadata: { finalizers: [] } }
  finds:
    - { code: left-out-of-patch, says: 'drain.*\$deleteFromPrimitiveList', fix: Remove }

- name: a misspelt `metadata` patches nothing
  source: https://github.com/kubernetes/kubernetes/issues/67344
  history:
    - {
        action: create,
        manager: script,
        object: { apiVersion: v1, kind: Service, metadata: { name: gate }, spec: { ports: [{ port: 70 }] } },
      }
  case:
    strategy: strategic-merge-patch
    patch: { metdata: { annotations: { owner: docks } } }
  finds:
    - { code: unknown-field, says: 'Did you mean `metadata`', fix: Write `metadata` }

- name: a variable is set twice, and its second value changes
  source: https://github.com/helm/helm/issues/6002
  history:
    - action: kubectl-apply
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: gate }
        spec:
          selector: *selector
          template:
            metadata: *labels
            spec:
              containers:
                - name: gate
                  image: gate:1
                  env: [{ name: ZONE, value: a }, { name: TIER, value: a }, { name: ZONE, value: b }]
  case:
    strategy: kubectl-apply
    modified:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: gate }
      spec:
        selector: *selector
        template:
          metadata: *labels
          spec:
            containers:
              - name: gate
                image: gate:1
                env: [{ name: ZONE, value: c }, { name: TIER, value: b }, { name: ZONE, value: d }]
  finds:
    - { code: repeated-item, says: 'ZONE.*more than once' }

- name: two host aliases have one address
  source: https://github.com/helm/helm/issues/7999
  history:
    - action: kubectl-apply
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: gate }
        spec:
          selector: *selector
          template:
            metadata: *labels
            spec:
              containers: &gate [{ name: gate, image: gate:1 }]
              hostAliases: [{ ip: 192.0.2.7, hostnames: [north] }]
  case:
    strategy: kubectl-apply
    modified:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: gate }
      spec:
        selector: *selector
        template:
          metadata: *labels
          spec:
            containers: *gate
            hostAliases:
              - { ip: 192.0.2.8, hostnames: [east] }
              - { ip: 192.0.2.9, hostnames: [south] }
              - { ip: 192.0.2.8, hostnames: [west] }
  finds:
    - { code: repeated-item, says: '192.0.2.8.*more than once.*`ip`' }

- name: an aggregated role is applied with empty rules
  source: https://github.com/kubernetes-sigs/cluster-api/issues/13489
  showsOwners: true
  history:
    - action: apply
      manager: installer
      object: &role
        apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata: { name: harbour }
        aggregationRule: { clusterRoleSelectors: [{ matchLabels: { harbour: 'true' } }] }
        rules: []
    - &aggregation
      action: apply
      manager: clusterrole-aggregation-controller
      force: true
      object:
        apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata: { name: harbour }
        rules: [{ apiGroups: [''], resources: [pods], verbs: [get] }]
  case: { strategy: apply, sender: client, manager: installer, modified: *role }
  finds:
    - { code: field-conflict, says: 'aggregation-controller` owns `rules`', fix: Drop the field }
    - { code: aggregated-rules, says: is a conflict }

- name: kubectl apply empties an aggregated role
  source: https://github.com/knative/serving/pull/11899
  history: [{ action: kubectl-apply, object: *role }, *aggregation]
  case: { strategy: kubectl-apply, modified: *role }
  finds:
    - { code: list-replaced, says: 'rules.*gone.*out of the last-applied annotation' }
    - { code: aggregated-rules, says: overwrites them }

- name: a Job is patched towards its manifest, which lacks the generated selector
  source: https://github.com/kubestellar/kubestellar/issues/3960
  history:
    - action: create
      manager: agent
      object: &job
        apiVersion: batch/v1
        kind: Job
        metadata: { name: dredge }
        spec: { template: { spec: { restartPolicy: Never, containers: *gate } } }
  case: { strategy: merge-patch, modified: *job }
  finds:
    - { code: generated-field-removed, says: 'spec.selector.*server', fix: Keep }

- name: a probe is added to a running Pod
  source: https://github.com/kubernetes-up-and-running/examples/issues/2
  history:
    - {
        action: kubectl-apply,
        object: { apiVersion: v1, kind: Pod, metadata: { name: gate }, spec: { containers: *gate } },
      }
  case:
    strategy: kubectl-apply
    modified:
      apiVersion: v1
      kind: Pod
      metadata: { name: gate }
      spec: { containers: [{ name: gate, image: gate:2, livenessProbe: *http }] }
  finds:
    - { code: immutable-field, says: '^`[^`]*livenessProbe` cannot.*make it again' }

- name: a chart gives a ClusterIP Service a node port
  source: https://github.com/haproxytech/helm-charts/issues/316
  history:
    - action: kubectl-apply
      object:
        {
          apiVersion: v1,
          kind: Service,
          metadata: { name: gate },
          spec: { type: ClusterIP, ports: [{ name: stats, port: 70 }] },
        }
  case:
    strategy: kubectl-apply
    modified:
      apiVersion: v1
      kind: Service
      metadata: { name: gate }
      spec: { type: ClusterIP, ports: [{ name: stats, port: 70, nodePort: 30070 }] }
  finds:
    - { code: invalid-value, says: 'Your file sets `[^`]*nodePort` to `30070`', fix: Remove }

- name: a volume that was added by hand outlives every apply
  source: https://github.com/kyma-project/lifecycle-manager/issues/1545
  showsOwners: true
  history:
    - action: kubectl-apply
      serverSide: true
      object: &plain
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: gate }
        spec: { selector: *selector, template: { metadata: *labels, spec: { containers: *gate } } }
    - action: strategic-merge-patch
      manager: kubectl-edit
      patch:
        spec:
          template:
            spec:
              containers: [{ name: gate, volumeMounts: [{ name: charts, mountPath: /charts }] }]
              volumes: [{ name: charts, configMap: { name: charts } }]
  case: { strategy: apply, force: true, modified: *plain }
  finds:
    - { code: other-owner, says: 'volumeMounts.*volumes.*`kubectl-edit`', fix: 'Remove .*volumeMounts' }

- name: a manifest carries managedFields
  source: https://github.com/argoproj/argo-cd/pull/28585
  showsOwners: true
  history:
    - {
        action: apply,
        manager: gitops,
        object: { apiVersion: v1, kind: ConfigMap, metadata: { name: tides }, data: { low: '1' } },
      }
  case:
    strategy: apply
    sender: client
    manager: gitops
    modified:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: tides
        managedFields:
          [{ manager: gitops, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {} }]
      data: { low: '2' }
  finds:
    - { code: server-fields-in-manifest, says: managedFields, fix: Remove `managedFields` }

- name: a patch nulls a probe's old handler and gives it no new one
  source: https://github.com/opendatahub-io/odh-dashboard/pull/9077
  history:
    - action: create
      manager: operator
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: gate }
        spec:
          selector: *selector
          template:
            { metadata: *labels, spec: { containers: [{ name: gate, image: gate:1, livenessProbe: *tcp }] } }
  case:
    strategy: strategic-merge-patch
    patch:
      { spec: { template: { spec: { containers: [{ name: gate, livenessProbe: { tcpSocket: null } }] } } } }
  finds:
    - { code: missing-value, says: '`null` in your patch.*tcpSocket' }

- name: a JSON Patch adds to a list by naming the list
  source: https://github.com/kubernetes/kubectl/issues/1349
  history:
    - action: create
      manager: script
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: gate }
        spec:
          selector: *selector
          template:
            { metadata: *labels, spec: { containers: [{ name: gate, image: gate:1, args: [--port=70] }] } }
  case:
    strategy: json-patch
    patch: [{ op: add, path: /spec/template/spec/containers/0/args, value: [--verbose] }]
  finds:
    - { code: add-replaces, says: 'port=70.*`/-`', fix: Append }
