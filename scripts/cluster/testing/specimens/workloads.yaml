# POD stands for the spec of one of the pods, with a restart policy that suits the kind.
apiVersion: v1
kind: Pod
spec:
  containers: [{ name: app, image: 'web:1' }]
status: { phase: Running, podIP: 192.0.2.5, conditions: [{ type: Ready, status: 'True' }] }
---
apiVersion: v1
kind: Pod
spec:
  serviceAccountName: web
  nodeSelector: { disk: ssd }
  securityContext: { runAsUser: 1000, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
  containers:
    - name: app
      image: example.com/web
      ports: [{ name: http, containerPort: 8080 }, { containerPort: 53, protocol: UDP }]
      env:
        - { name: MODE, value: fast }
        - { name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
        - { name: KEY, valueFrom: { secretKeyRef: { name: keys, key: api } } }
      envFrom: [{ configMapRef: { name: settings } }]
      resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { cpu: '1', memory: 1Gi } }
      readinessProbe: { httpGet: { path: /up, port: http } }
      livenessProbe: { tcpSocket: { port: 8080 } }
      securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
      volumeMounts:
        [{ name: data, mountPath: /data }, { name: settings, mountPath: /etc/web, readOnly: true }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { name: settings, configMap: { name: settings, items: [{ key: a, path: a.conf }] } }
status:
  phase: Running
  containerStatuses:
    [{ name: app, image: web, imageID: web, ready: true, restartCount: 0, state: { running: {} } }]
---
apiVersion: v1
kind: Pod
spec:
  serviceAccountName: web
  initContainers:
    - { name: setup, image: 'tools:2', command: [sh, -c, 'true'] }
    - { name: proxy, image: 'proxy:3', restartPolicy: Always, startupProbe: { grpc: { port: 9000 } } }
  containers:
    - name: app
      image: 'web:latest'
      env: [{ name: CPU, valueFrom: { resourceFieldRef: { resource: limits.cpu } } }]
      lifecycle: { preStop: { exec: { command: [sleep, '1'] } } }
      volumeMounts: [{ name: scratch, mountPath: /tmp }]
    - { name: logs, image: 'logs:1' }
  tolerations: [{ key: dedicated, operator: Equal, value: db, effect: NoSchedule }]
  topologySpreadConstraints:
    - {
        maxSkew: 1,
        topologyKey: zone,
        whenUnsatisfiable: DoNotSchedule,
        labelSelector: { matchLabels: { app: web } },
      }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: In, values: [a, b] }] }]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 10, podAffinityTerm: { topologyKey: zone, labelSelector: { matchLabels: { app: web } } } }
  volumes:
    - { name: scratch, emptyDir: {} }
    - { name: host, hostPath: { path: /var/log } }
    - name: identity
      projected:
        sources:
          - serviceAccountToken: { path: token, expirationSeconds: 3600 }
          - downwardAPI: { items: [{ path: labels, fieldRef: { fieldPath: metadata.labels } }] }
---
apiVersion: v1
kind: PodTemplate
template: { metadata: { labels: { app: web } }, spec: POD }
---
apiVersion: v1
kind: ReplicationController
spec: { replicas: 2, template: { metadata: { labels: { app: web } }, spec: POD } }
status: { replicas: 2, readyReplicas: 1 }
---
apiVersion: apps/v1
kind: Deployment
spec:
  replicas: 2
  strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 25% } }
  selector: { matchLabels: { app: web } }
  template: { metadata: { labels: { app: web } }, spec: POD }
status:
  { replicas: 2, updatedReplicas: 2, readyReplicas: 1, conditions: [{ type: Available, status: 'True' }] }
---
apiVersion: apps/v1
kind: ReplicaSet
spec:
  selector: { matchExpressions: [{ key: app, operator: In, values: [web] }] }
  template: { metadata: { labels: { app: web } }, spec: POD }
status: { replicas: 1, readyReplicas: 1 }
---
apiVersion: apps/v1
kind: DaemonSet
spec:
  selector: { matchLabels: { app: web } }
  template: { metadata: { labels: { app: web } }, spec: POD }
status: { currentNumberScheduled: 1, desiredNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1 }
---
apiVersion: apps/v1
kind: StatefulSet
spec:
  serviceName: web
  selector: { matchLabels: { app: web } }
  template: { metadata: { labels: { app: web } }, spec: POD }
  volumeClaimTemplates:
    - {
        metadata: { name: state },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
      }
status: { replicas: 1, readyReplicas: 1 }
---
apiVersion: apps/v1
kind: ControllerRevision
revision: 1
data: { spec: { replicas: 1 } }
---
apiVersion: batch/v1
kind: Job
spec: { template: { spec: POD } }
status: { active: 1, startTime: '2020-01-01T00:00:00Z' }
---
apiVersion: batch/v1
kind: Job
spec:
  suspend: true
  completionMode: Indexed
  completions: 4
  parallelism: 2
  podFailurePolicy: { rules: [{ action: FailJob, onExitCodes: { operator: In, values: [42] } }] }
  template: { spec: POD }
---
apiVersion: batch/v1
kind: CronJob
spec: { schedule: '*/5 * * * *', timeZone: Europe/Paris, jobTemplate: { spec: { template: { spec: POD } } } }
status: { lastScheduleTime: '2020-01-01T00:00:00Z' }
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  maxReplicas: 5
  targetCPUUtilizationPercentage: 60
status: { currentReplicas: 1, desiredReplicas: 2, currentCPUUtilizationPercentage: 90 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }, minReplicas: 2, maxReplicas: 5 }
status: { desiredReplicas: 2, conditions: [{ type: AbleToScale, status: 'True' }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: db }
  maxReplicas: 10
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
    - { type: Pods, pods: { metric: { name: requests }, target: { type: AverageValue, averageValue: '10' } } }
    - { type: External, external: { metric: { name: queue }, target: { type: Value, value: '30' } } }
  behavior:
    scaleDown: { stabilizationWindowSeconds: 60, policies: [{ type: Pods, value: 1, periodSeconds: 60 }] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
spec: { minAvailable: 1, selector: { matchLabels: { app: web } } }
status: { currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
spec: { maxUnavailable: 25%, selector: {} }
