# Valid objects for the generator to edit. NAME stands for the name of the object.
apiVersion: v1
kind: ConfigMap
data: { app.conf: 'a=1', LEVEL: debug }
binaryData: { logo.png: AAEC }
---
apiVersion: v1
kind: ConfigMap
immutable: true
data: { mode: fast }
---
apiVersion: v1
kind: Secret
data: { password: c2VjcmV0 }
stringData: { user: admin }
---
apiVersion: v1
kind: Secret
type: kubernetes.io/tls
immutable: true
data: { tls.crt: Y2VydA==, tls.key: a2V5 }
---
apiVersion: v1
kind: Secret
type: kubernetes.io/dockerconfigjson
stringData: { .dockerconfigjson: '{"auths":{}}' }
---
apiVersion: v1
kind: Secret
type: kubernetes.io/basic-auth
stringData: { username: admin }
---
apiVersion: v1
kind: Secret
type: kubernetes.io/ssh-auth
stringData: { ssh-privatekey: key }
---
apiVersion: v1
kind: Secret
metadata: { annotations: { kubernetes.io/service-account.name: builder } }
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: ServiceAccount
secrets: [{ name: token }]
imagePullSecrets: [{ name: registry }]
---
apiVersion: v1
kind: Service
spec:
  selector: { app: web }
  ports:
    [{ name: http, port: 80, targetPort: web, appProtocol: http }, { name: dns, port: 53, protocol: UDP }]
status:
  conditions:
    [{ type: Ready, status: 'True', reason: Up, message: up, lastTransitionTime: '2020-01-01T00:00:00Z' }]
---
apiVersion: v1
kind: Service
spec:
  type: LoadBalancer
  selector: { app: web }
  externalTrafficPolicy: Local
  loadBalancerClass: example.com/lb
  loadBalancerSourceRanges: [192.0.2.0/24]
  ports: [{ port: 443, targetPort: 8443 }]
status:
  loadBalancer:
    { ingress: [{ ip: 192.0.2.7, ports: [{ port: 443, protocol: TCP }] }, { hostname: lb.example.com }] }
---
apiVersion: v1
kind: Service
spec:
  type: NodePort
  sessionAffinity: ClientIP
  externalIPs: [192.0.2.9]
  trafficDistribution: PreferClose
  ports: [{ name: a, port: 80 }, { name: b, port: 81 }]
---
apiVersion: v1
kind: Service
spec: { clusterIP: None, selector: { app: db }, ipFamilies: [IPv4], ports: [{ port: 5432 }] }
---
apiVersion: v1
kind: Service
spec: { clusterIP: None }
---
apiVersion: v1
kind: Service
spec: { type: ExternalName, externalName: db.example.com }
---
apiVersion: v1
kind: Endpoints
subsets:
  - addresses: [{ ip: 192.0.2.1, hostname: a, nodeName: node-1, targetRef: { kind: Pod, name: a } }]
    notReadyAddresses: [{ ip: 192.0.2.2 }]
    ports: [{ name: http, port: 80 }, { name: dns, port: 53, protocol: UDP }]
---
apiVersion: v1
kind: Namespace
status: { phase: Active, conditions: [{ type: NamespaceContentRemaining, status: 'False' }] }
---
apiVersion: v1
kind: Node
spec:
  podCIDR: 10.244.1.0/24
  providerID: cloud://one
  taints: [{ key: dedicated, value: db, effect: NoSchedule }, { key: example.com/gpu, effect: NoExecute }]
status:
  capacity: { cpu: '4', memory: 8Gi, pods: '110' }
  addresses: [{ type: InternalIP, address: 192.0.2.4 }, { type: Hostname, address: one }]
  conditions: [{ type: Ready, status: 'True' }]
---
apiVersion: v1
kind: Node
spec: { unschedulable: true }
---
apiVersion: v1
kind: PersistentVolumeClaim
spec: { accessModes: [ReadWriteOnce], storageClassName: fast, resources: { requests: { storage: 10Gi } } }
status: { phase: Bound, accessModes: [ReadWriteOnce], capacity: { storage: 10Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
spec:
  accessModes: [ReadWriteMany]
  volumeName: disk
  volumeAttributesClassName: gold
  selector: { matchLabels: { tier: gold } }
  dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
  resources: { requests: { storage: 1Gi } }
status: { phase: Bound, capacity: { storage: 500Mi }, allocatedResources: { storage: 1Gi } }
---
apiVersion: v1
kind: PersistentVolume
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  storageClassName: fast
  claimRef: { namespace: shop, name: data }
  csi: { driver: disk.example.com, volumeHandle: vol-1, nodeStageSecretRef: { name: key, namespace: shop } }
status: { phase: Bound }
---
apiVersion: v1
kind: PersistentVolume
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /mnt/disk }
  nodeAffinity:
    required: { nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: In, values: [a] }] }] }
---
apiVersion: v1
kind: PersistentVolume
spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteMany], nfs: { server: nas, path: /share } }
---
apiVersion: v1
kind: PersistentVolume
spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], hostPath: { path: /data } }
---
apiVersion: v1
kind: PersistentVolume
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadOnlyMany]
  iscsi: { targetPortal: '192.0.2.3:3260', iqn: 'iqn.2001-04.com.example:disk', lun: 0 }
---
apiVersion: v1
kind: LimitRange
spec:
  limits:
    - { type: Container, min: { cpu: 100m }, max: { cpu: '2', memory: 1Gi }, default: { cpu: '1' } }
    - { type: Pod, min: { cpu: 500m }, max: { cpu: '4' }, maxLimitRequestRatio: { cpu: '2' } }
    - { type: PersistentVolumeClaim, max: { storage: 10Gi } }
---
apiVersion: v1
kind: ResourceQuota
spec: { hard: { pods: '10', requests.cpu: '4', limits.cpu: '8', count/jobs.batch: '5' } }
status: { hard: { pods: '10' }, used: { pods: '1' } }
---
apiVersion: v1
kind: ResourceQuota
spec:
  hard: { pods: '10' }
  scopes: [NotTerminating]
  scopeSelector: { matchExpressions: [{ scopeName: PriorityClass, operator: In, values: [high] }] }
---
apiVersion: v1
kind: Event
involvedObject: { kind: Pod, name: web, namespace: NAMESPACE }
reason: Started
message: Started the container
type: Normal
count: 1
---
apiVersion: events.k8s.io/v1
kind: Event
eventTime: '2020-01-01T00:00:00.000000Z'
reportingController: example.com/operator
reportingInstance: operator-1
action: Start
reason: Started
type: Normal
regarding: { kind: Pod, name: web, namespace: NAMESPACE }
note: Started the container
