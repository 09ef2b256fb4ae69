const CPU = ['0', '50m', '100m', '250m', '0.5', '1', '1500m'];
const MEMORY = ['64Mi', '100M', '128Mi', '256Mi', '0.5Gi', '1Gi', '2G'];
const TOKEN_PATH = '/var/run/secrets/kubernetes.io/serviceaccount';

/** A request and a limit that is no lower, each there or not. */
function resources({ below, chance, maybe }, share) {
  const [requests, limits] = [{}, {}];
  for (const [name, sizes] of Object.entries({ cpu: CPU, memory: MEMORY })) {
    const low = below(sizes.length - 2);
    requests[name] = maybe(sizes[low], share);
    limits[name] = maybe(sizes[low + below(3)], share);
  }
  if (chance(0.1)) requests['ephemeral-storage'] = '1Gi';
  if (chance(0.08)) limits['example.com/gpu'] = 1;
  if (chance(0.04) && limits.memory) limits['hugepages-2Mi'] = '4Mi';
  return { requests, limits };
}

const profile = ({ pick }) =>
  pick({ type: 'RuntimeDefault' }, { type: 'Unconfined' }, { type: 'Localhost', localhostProfile: 'own' });

/** What a pod and a container can both set. */
function sharedContext(random, risk) {
  const { pick, maybe } = random;
  return {
    runAsNonRoot: maybe(pick(true, false), risk),
    runAsUser: maybe(pick(0, 1000), risk),
    seccompProfile: maybe(profile(random), risk),
    appArmorProfile: maybe(profile(random), risk / 2),
    seLinuxOptions: maybe(
      {
        type: pick(undefined, 'container_t', 'container_engine_t', 'spc_t'),
        user: maybe('u'),
        role: maybe('r'),
      },
      risk / 2,
    ),
  };
}

const defined = (object) => JSON.parse(JSON.stringify(object));

function container(random, name, { risk, sized, isHardened, hostUsers }, index) {
  const { pick, maybe, some, chance } = random;
  const handler = () => ({
    [pick('httpGet', 'tcpSocket')]: { port: 80, host: maybe(pick('a.test', 'b.test')) },
  });
  const runs = name !== 'setup';
  return {
    name,
    image: 'shop:1',
    restartPolicy: name === 'proxy' ? 'Always' : undefined,
    resources: resources(random, sized),
    ports: maybe([{ containerPort: 900 + 50 * index, hostPort: maybe(900 + 50 * index) }], risk * 2),
    [pick('livenessProbe', 'readinessProbe', 'startupProbe')]: runs ? maybe(handler(), risk) : undefined,
    lifecycle: runs ? maybe({ [pick('preStop', 'postStart')]: handler() }, risk / 2) : undefined,
    env: maybe([{ name: 'KEY', valueFrom: { secretKeyRef: { name: pick('own', 'other'), key: 'k' } } }], 0.1),
    envFrom: maybe([{ secretRef: { name: pick('own', 'other') } }], 0.1),
    securityContext: {
      ...(isHardened && { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } }),
      ...(chance(risk / 2) && { privileged: true, allowPrivilegeEscalation: undefined }),
      ...defined({
        ...sharedContext(random, risk),
        procMount: hostUsers === false ? maybe(pick('Unmasked', 'Default')) : undefined,
        capabilities: maybe(
          { add: some('NET_BIND_SERVICE', 'CHOWN', 'NET_RAW'), drop: some('ALL', 'KILL') },
          risk,
        ),
      }),
    },
  };
}

const VOLUMES = [
  { name: 'host', hostPath: { path: '/var/log' } },
  { name: 'share', nfs: { server: 'files', path: '/' } },
  { name: 'scratch' },
  { name: 'keys', secret: { secretName: 'own' } },
  { name: 'stolen', secret: { secretName: 'other' } },
];
const SYSCTLS =
  'kernel.msgmax net.ipv4.tcp_syncookies net.ipv4.ip_local_reserved_ports net.ipv4.tcp_fin_timeout net.ipv4.tcp_rmem';
const TOLERATIONS = [
  { key: 'node.kubernetes.io/not-ready', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 20 },
  { key: 'node.kubernetes.io/unreachable', operator: 'Exists', effect: 'NoSchedule' },
  { key: 'sandbox', operator: 'Exists' },
  { key: 'sandbox', value: 'yes', effect: 'NoSchedule' },
  { operator: 'Exists', effect: 'NoExecute' },
];

function references({ pick, maybe, some }, share) {
  return {
    serviceAccountName: maybe(pick('default', 'quiet', 'puller', 'strict', 'late', 'absent'), share * 2),
    automountServiceAccountToken: maybe(pick(true, false), 0.2),
    imagePullSecrets: maybe([{ name: pick('pull', 'other') }], 0.1),
    priorityClassName: maybe(pick('high', 'high', 'usual', 'system-node-critical', 'absent'), 0.1 + share),
    priority: maybe(pick(0, 10, 1000), share / 5),
    preemptionPolicy: maybe(pick('Never', 'PreemptLowerPriority'), share / 5),
    runtimeClassName: maybe(pick('sandbox', 'sandbox', 'plain', 'absent'), 0.05 + share),
    overhead: maybe({ cpu: pick('0.05', '1'), memory: '32Mi' }, share / 5),
    nodeSelector: maybe({ pool: 'shared' }, share / 2),
    tolerations: maybe(some(...TOLERATIONS), 0.3),
  };
}

function windowsSpec({ maybe, pick }) {
  const hostProcess = maybe(true);
  return {
    os: { name: 'windows' },
    hostNetwork: hostProcess,
    securityContext: { runAsNonRoot: maybe(true, 0.7), windowsOptions: { hostProcess } },
    containers: [
      { name: 'app', image: 'shop:1', securityContext: pick({}, { windowsOptions: { hostProcess } }) },
    ],
  };
}

/** `aim` is the kind of guard that the pod is most likely to offend. */
export function randomTemplate(random, aim) {
  const { pick, maybe, some, chance } = random;
  if (aim === 'security' && chance(0.08)) return defined({ metadata: {}, spec: windowsSpec(random) });
  const risk = aim === 'security' ? pick(0, 0.05, 0.25) : 0.01;
  const style = {
    risk,
    sized: aim === 'rollout' ? 1 : pick(0, 0.6, 1, 1, 1),
    isHardened: chance(0.8),
    hostUsers: maybe(false, risk),
  };
  const containers = (names, from) =>
    names.map((name, index) => container(random, name, style, from + index));
  const spec = {
    ...references(random, aim === 'references' ? 0.35 : 0.01),
    initContainers: containers(chance(0.4) ? some('proxy', 'setup') : [], 0),
    containers: containers(chance(0.3) ? ['main', 'agent'] : ['main'], 2),
    resources: maybe(pick({ limits: { cpu: '4', memory: '6Gi' } }, { requests: { cpu: '3' } }), 0.06),
    volumes: maybe(some(...VOLUMES), risk + (aim === 'references' ? 0.2 : 0)),
    hostUsers: style.hostUsers,
    [pick('hostNetwork', 'hostPID', 'hostIPC')]: style.hostUsers === false ? undefined : maybe(true, risk),
    affinity: maybe(
      {
        podAntiAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [
            { topologyKey: 'zone', namespaceSelector: maybe({}) },
          ],
        },
      },
      0.1,
    ),
    securityContext: {
      ...(style.isHardened && { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } }),
      ...defined(sharedContext(random, risk)),
      sysctls: maybe(
        some(...SYSCTLS.split(' ')).map((name) => ({ name, value: '1' })),
        risk,
      ),
    },
  };
  if (chance(0.08)) {
    spec.volumes = [...(spec.volumes ?? []), { name: pick('token', 'kube-api-access-own'), emptyDir: {} }];
    spec.containers[0].volumeMounts = [{ name: spec.volumes.at(-1).name, mountPath: TOKEN_PATH }];
  }
  const annotations = {
    'container.apparmor.security.beta.kubernetes.io/main': maybe(
      pick('unconfined', 'runtime/default'),
      risk / 2,
    ),
    'seccomp.security.alpha.kubernetes.io/pod': maybe(pick('unconfined', 'runtime/default'), risk / 2),
  };
  return defined({ metadata: { annotations }, spec });
}
