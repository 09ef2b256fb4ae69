import { fill, filling, type Defaulter, type Defaults } from '../decode/fill.ts';
import type { Json } from '../value/json.ts';
import { CLAIM_DEFAULTS } from './volume-claim.ts';

const HOST = /^(?:[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*|\[[\da-f:]+\])(?::\d+)?$/i;
const PATH_PART = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/;

/** Only `latest` is pulled each time, and no tag means `latest`. An image that is no valid reference has no tag at all. */
function pullPolicyFor(image: Json | undefined): string {
  const text = typeof image === 'string' ? image.slice(0, 1000) : '';
  const [, name = '', tag, digest] = /^([^@]*?)(?::(\w[\w.-]*))?(@[\w+.-]+:[\da-f]{32,})?$/.exec(text) ?? [];
  if (tag ? tag !== 'latest' : digest) return 'IfNotPresent';
  const parts = name.split('/');
  const isValid = parts.every(
    (part, index) => PATH_PART.test(part) || (index === 0 && parts.length > 1 && HOST.test(part)),
  );
  // Sixty-four hexadecimal digits are an image's id.
  return isValid && name.length <= 255 && !/^[\da-f]{64}$/.test(text) ? 'Always' : 'IfNotPresent';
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

export const POD_DEFAULTS: Defaults = {
  'core.v1.Container': container,
  'core.v1.EphemeralContainer': container,
  'core.v1.Probe': filling({
    timeoutSeconds: 1,
    periodSeconds: 10,
    successThreshold: 1,
    failureThreshold: 3,
  }),
  'core.v1.HTTPGetAction': filling({ path: '/', scheme: 'HTTP' }),
  'core.v1.GRPCAction': (action) => void (action['service'] ??= ''),
  'core.v1.ObjectFieldSelector': filling({ apiVersion: 'v1' }),
  'core.v1.ConfigMapVolumeSource': fileMode,
  'core.v1.SecretVolumeSource': fileMode,
  'core.v1.DownwardAPIVolumeSource': fileMode,
  'core.v1.ProjectedVolumeSource': fileMode,
  'core.v1.ServiceAccountTokenProjection': filling({ expirationSeconds: 3600 }),
  'core.v1.AzureDiskVolumeSource': filling({ readOnly: false }),
  'core.v1.HostPathVolumeSource': filling({ type: '' }),
  ...CLAIM_DEFAULTS,
  'core.v1.Volume'(volume, at) {
    if (Object.keys(volume).every((key) => key === 'name')) fill(volume, { emptyDir: {} }, at);
  },
  'core.v1.PodSpec'(spec, at) {
    fill(spec, POD_SPEC, at);
    // `serviceAccount` is the deprecated twin. The new name wins, and each fills in for the other.
    const account = spec['serviceAccountName'] ?? spec['serviceAccount'];
    for (const name of account ? ['serviceAccountName', 'serviceAccount'] : []) {
      if (spec[name] !== account) at?.into(name).report('mirror-twin');
      spec[name] = account ?? null;
    }
  },
};
