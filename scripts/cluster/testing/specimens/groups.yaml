apiVersion: networking.k8s.io/v1
kind: Ingress
spec:
  ingressClassName: nginx
  tls: [{ hosts: [shop.example.com], secretName: shop-tls }]
  rules:
    - host: shop.example.com
      http:
        paths:
          - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
          - { path: /api, pathType: Exact, backend: { service: { name: api, port: { name: http } } } }
status: { loadBalancer: { ingress: [{ ip: 192.0.2.7 }, { hostname: lb.example.com }] } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { annotations: { kubernetes.io/ingress.class: nginx } }
spec: { defaultBackend: { resource: { apiGroup: example.com, kind: Bucket, name: assets } } }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
spec: { controller: example.com/ingress, parameters: { apiGroup: example.com, kind: Settings, name: edge } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector: { matchLabels: { app: web } }
  ingress:
    - from: [{ podSelector: {} }, { ipBlock: { cidr: 10.0.0.0/8, except: [10.1.0.0/16] } }]
      ports: [{ port: http }, { port: 8000, endPort: 9000 }]
  egress:
    [{ to: [{ namespaceSelector: { matchLabels: { team: a } } }], ports: [{ port: 53, protocol: UDP }] }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec: { podSelector: {}, policyTypes: [Ingress] }
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: { name: ADDRESS }
spec: { parentRef: { group: example.com, resource: gateways, namespace: shop, name: edge } }
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
spec: { cidrs: [198.51.100.0/24] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
addressType: IPv4
endpoints:
  - { addresses: [192.0.2.1], hostname: a, nodeName: node-1, zone: a, hints: { forZones: [{ name: a }] } }
ports: [{ name: http, port: 80 }, { port: 53, protocol: UDP }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules: [{ apiGroups: [''], resources: [pods], verbs: [get, list], resourceNames: [web] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
rules:
  [
    { apiGroups: [apps], resources: [deployments], verbs: [get] },
    { nonResourceURLs: [/metrics], verbs: [get] },
  ]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
aggregationRule: { clusterRoleSelectors: [{ matchLabels: { example.com/aggregate: 'true' } }] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader }
subjects: [{ kind: ServiceAccount, name: web }, { kind: User, name: reader }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader }
subjects: [{ kind: ServiceAccount, name: web, namespace: shop }, { kind: Group, name: readers }]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
provisioner: disk.example.com
parameters: { type: ssd }
allowedTopologies: [{ matchLabelExpressions: [{ key: zone, values: [a, b] }] }]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
spec: { podInfoOnMount: true, tokenRequests: [{ audience: vault, expirationSeconds: 3600 }] }
---
apiVersion: storage.k8s.io/v1
kind: CSINode
spec: { drivers: [{ name: disk.example.com, nodeID: one, topologyKeys: [zone], allocatable: { count: 8 } }] }
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
storageClassName: fast
capacity: 10Gi
nodeTopology: { matchLabels: { zone: a } }
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
spec: { attacher: disk.example.com, nodeName: node-1, source: { persistentVolumeName: disk } }
status: { attached: true, attachmentMetadata: { device: /dev/sdb } }
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
driverName: disk.example.com
parameters: { iops: '3000' }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
value: 1000
description: Before the rest
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
handler: sandbox
overhead: { podFixed: { cpu: 100m } }
scheduling: { nodeSelector: { sandbox: 'true' }, tolerations: [{ key: sandbox, operator: Exists }] }
---
apiVersion: coordination.k8s.io/v1
kind: Lease
spec: { holderIdentity: one, leaseDurationSeconds: 15, renewTime: '2020-01-01T00:00:00.000000Z' }
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
spec:
  signerName: example.com/signer
  usages: [client auth]
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHT01FSUNBUUF3RHpFTk1Bc0dBMVVFQXd3RVpHVnRiekFxTUFVR0F5dGxjQU1oQUFlaUZsTEREZlNOeDhoaAplRmd6WVlIZUcyYXEvcEszak05ZTRCNytDUEt1b0FBd0JRWURLMlZ3QTBFQWVNbmE3VlhxZlFhVEhSK2lwKzFPCkczUEliZXdTc29hcSsxMStrWDlkYnE2ZnZEaWw2eXAvMmxmUXl1UDhmYUlPZGtaMEhvb3BPbXlzeXlOdHgxZnEKREE9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
status: { conditions: [{ type: Failed, status: 'True', reason: Refused }] }
---
# The rules of both webhooks match nothing, so neither is ever called.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
webhooks:
  - name: mutate.example.com
    clientConfig: { url: 'https://127.0.0.1:1/mutate' }
    rules: [{ operations: [CREATE], apiGroups: [none.patchbay.test], apiVersions: [v1], resources: [things] }]
    sideEffects: None
    admissionReviewVersions: [v1]
    matchConditions: [{ name: always, expression: 'true' }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
webhooks:
  - name: check.example.com
    clientConfig: { service: { namespace: shop, name: checker, path: /check } }
    rules:
      - {
          operations: ['*'],
          apiGroups: [none.patchbay.test],
          apiVersions: ['*'],
          resources: ['*', things/status],
        }
    namespaceSelector: { matchLabels: { checked: 'true' } }
    sideEffects: NoneOnDryRun
    admissionReviewVersions: [v1, v1beta1]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
spec:
  paramKind: { apiVersion: v1, kind: ConfigMap }
  matchConstraints:
    resourceRules:
      [{ operations: [UPDATE], apiGroups: [none.patchbay.test], apiVersions: [v1], resources: [things] }]
  variables: [{ name: size, expression: object.spec.size }]
  validations: [{ expression: 'object.spec.size < 5', message: too large, reason: Invalid }]
  auditAnnotations: [{ key: size, valueExpression: "'large'" }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
spec:
  policyName: none.patchbay.test
  validationActions: [Warn, Audit]
  paramRef: { name: limits, parameterNotFoundAction: Allow }
  matchResources: { namespaceSelector: { matchLabels: { checked: 'true' } } }
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.NAME.patchbay.test }
spec:
  group: NAME.patchbay.test
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 10
  service: { namespace: shop, name: api }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: things.NAME.patchbay.test }
spec:
  group: NAME.patchbay.test
  scope: Namespaced
  names: { kind: Thing, plural: things }
  versions:
    - name: v1
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, properties: { spec: { type: object } } } }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
spec:
  priorityLevelConfiguration: { name: workload-low }
  distinguisherMethod: { type: ByUser }
  rules:
    - subjects:
        [
          { kind: User, user: { name: nobody } },
          { kind: ServiceAccount, serviceAccount: { namespace: shop, name: web } },
        ]
      resourceRules: [{ verbs: [get], apiGroups: [''], resources: [pods], namespaces: [shop] }]
      nonResourceRules: [{ verbs: [get], nonResourceURLs: [/healthz] }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
spec:
  type: Limited
  limited:
    { nominalConcurrencyShares: 1, limitResponse: { type: Queue, queuing: { queues: 16, handSize: 4 } } }
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
spec:
  selectors: [{ cel: { expression: "device.driver == 'gpu.example.com'" } }]
  config: [{ opaque: { driver: gpu.example.com, parameters: { mode: shared } } }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
spec:
  devices:
    requests:
      [
        { name: gpu, exactly: { deviceClassName: gpu } },
        { name: nic, firstAvailable: [{ name: fast, deviceClassName: nic }] },
      ]
    constraints: [{ requests: [gpu], matchAttribute: example.com/numa }]
status:
  allocation: { devices: { results: [{ request: gpu, driver: gpu.example.com, pool: one, device: gpu-0 }] } }
  reservedFor: [{ resource: pods, name: web, uid: '1' }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
spec: { spec: { devices: { requests: [{ name: gpu, exactly: { deviceClassName: gpu, count: 2 } }] } } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
spec:
  driver: gpu.example.com
  nodeName: node-1
  pool: { name: one, generation: 1, resourceSliceCount: 1 }
  devices: [{ name: gpu-0, attributes: { model: { string: a } }, capacity: { memory: { value: 8Gi } } }]
