import type { Json } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import { fill, filling, structIn, structsIn, type Defaulter } from './fill.ts';

/** Only `latest` is pulled each time, and no tag means `latest`. An image that is no valid reference has no tag at all. */
function pullPolicyFor(image: Json | undefined): string {
  const [, name, tag, digest] =
    /^([\w.:/-]*?)(?::(\w[\w.-]*))?(@[\w+.-]+:[\da-f]{32,})?$/.exec(
      typeof image === 'string' ? image.slice(0, 1000) : '',
    ) ?? [];
  const isValid = name && !/[A-Z]/.test(name.replace(/^[^/]*[.:][^/]*\//, ''));
  return isValid && (tag === 'latest' || (!tag && !digest)) ? 'Always' : 'IfNotPresent';
}

const TERMINATION = { terminationMessagePath: '/dev/termination-log', terminationMessagePolicy: 'File' };
const POD_SPEC = {
  dnsPolicy: 'ClusterFirst',
  restartPolicy: 'Always',
  securityContext: {},
  terminationGracePeriodSeconds: 30,
  schedulerName: 'default-scheduler',
};
const fileMode = filling({ defaultMode: 0o644 });

const container: Defaulter = (object, at) => {
  if (!object['imagePullPolicy']) fill(object, { imagePullPolicy: pullPolicyFor(object['image']) }, at);
  fill(object, TERMINATION, at);
};

export const POD_DEFAULTS: Record<string, Defaulter> = {
  Container: container,
  EphemeralContainer: container,
  Probe: filling({ timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 }),
  HTTPGetAction: filling({ path: '/', scheme: 'HTTP' }),
  GRPCAction: (action) => void (action['service'] ??= ''),
  ObjectFieldSelector: filling({ apiVersion: 'v1' }),
  ConfigMapVolumeSource: fileMode,
  SecretVolumeSource: fileMode,
  DownwardAPIVolumeSource: fileMode,
  ProjectedVolumeSource: fileMode,
  ServiceAccountTokenProjection: filling({ expirationSeconds: 3600 }),
  HostPathVolumeSource: filling({ type: '' }),
  PersistentVolumeClaimSpec: filling({ volumeMode: 'Filesystem' }),
  PersistentVolumeClaim: (claim, at) =>
    fill(structIn(claim, 'status'), { phase: 'Pending' }, at?.into('status')),
  Volume(volume, at) {
    if (Object.keys(volume).every((key) => key === 'name')) fill(volume, { emptyDir: {} }, at);
  },
  PodSpec(spec, at) {
    fill(spec, POD_SPEC, at);
    // `serviceAccount` is the deprecated twin. The new name wins, and each fills in for the other.
    const account = spec['serviceAccountName'] ?? spec['serviceAccount'];
    for (const name of account ? ['serviceAccountName', 'serviceAccount'] : []) {
      if (spec[name] !== account) at?.into(name).report('mirror-twin');
      spec[name] = account ?? null;
    }
  },
  PodStatus(status) {
    const [first] = structsIn(status['podIPs']);
    if (status['podIP'] && first?.['ip'] !== status['podIP']) status['podIPs'] = [{ ip: status['podIP'] }];
    else if (first?.['ip']) status['podIP'] = first['ip'];
  },
  /** A Pod gets these, and a template does not. */
  Pod(pod, at) {
    const spec = structIn(pod, 'spec');
    fill(spec, { enableServiceLinks: true }, at?.into('spec'));
    for (const list of ['containers', 'initContainers']) {
      structsIn(spec[list]).forEach((item, index) => {
        const here = at?.into('spec').into(list).into(index);
        const limits = objectAt(item, ['resources', 'limits']);
        if (limits)
          fill(
            structIn(structIn(item, 'resources'), 'requests'),
            limits,
            here?.into('resources').into('requests'),
          );
        structsIn(spec['hostNetwork'] ? item['ports'] : []).forEach((port, position) => {
          fill(port, { hostPort: port['containerPort'] ?? 0 }, here?.into('ports').into(position));
        });
      });
    }
  },
};
