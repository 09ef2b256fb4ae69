import type { Field } from '../validation/field.ts';
import type { Cursor } from '../value/trace.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt, valueAt } from '../value/path.ts';
import { withDefault, withDefaultItem } from './additions.ts';
import { forbidden, type Admission, type Denial, type Plugin } from './plugin.ts';
import { containersOf, fieldOf, isInitContainer } from './pod-parts.ts';

const NAME = ['spec', 'serviceAccountName'];
const PULL_SECRETS = ['spec', 'imagePullSecrets'];
const TOKEN_PATH = '/var/run/secrets/kubernetes.io/serviceaccount';
const VOLUME_PREFIX = 'kube-api-access-';
const TOKEN_SOURCE: JsonObject = {
  sources: [
    { serviceAccountToken: { expirationSeconds: 3607, path: 'token' } },
    { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
    {
      downwardAPI: {
        items: [{ path: 'namespace', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.namespace' } }],
      },
    },
  ],
  defaultMode: 0o644,
};

const denial = (name: string, address: Field['address']): Denial => ({
  plugin: 'ServiceAccount',
  guard: { kind: 'ServiceAccount', name },
  addresses: [address],
});

/** The kubelet's copy of a static pod has no account. */
const needsAccount = ({ operation, object }: Admission) =>
  operation === 'CREATE' &&
  valueAt(object, ['metadata', 'annotations', 'kubernetes.io/config.mirror']) === undefined;

/** Every namespace is given a `default`. One that is unknown is taken to be as plain as that. */
function accountNamed(name: string, admission: Admission): JsonObject {
  const { cluster, namespace } = admission;
  const account = cluster.get('ServiceAccount', namespace, name);
  if (account !== null || name === 'default') return account ?? {};
  throw forbidden(
    admission,
    `error looking up service account ${namespace}/${name}: serviceaccount ${JSON.stringify(name)} not found`,
    denial(name, NAME),
  );
}

function withToken(sent: JsonObject, at?: Cursor): JsonObject {
  const root = fieldOf(sent);
  const own = root
    .itemsAt('spec', 'volumes')
    .map((volume) => volume.at('name').text)
    .find((name) => name.startsWith(VOLUME_PREFIX));
  const name = own ?? `${VOLUME_PREFIX}xxxxx`;
  const pod = containersOf(root)
    .map((container) => container.at('volumeMounts'))
    .filter((mounts) => !mounts.items().some((mount) => mount.at('mountPath').text === TOKEN_PATH))
    .reduce(
      (mounted, { address }) =>
        withDefaultItem(mounted, address, { name, readOnly: true, mountPath: TOKEN_PATH }, at),
      sent,
    );
  if (own || pod === sent) return pod;
  return withDefaultItem(pod, ['spec', 'volumes'], { name, projected: TOKEN_SOURCE }, at);
}

/** Each use of a Secret, in the order in which the server looks, with its words for the place. */
function secretUses(pod: Field): [secret: Field, place: string][] {
  const usesIn = (container: Field): [Field, string][] => {
    const who = `${isInitContainer(container) ? 'init ' : ''}container ${container.at('name').text}`;
    const variables = container.itemsAt('env');
    const sources = container.itemsAt('envFrom');
    return [
      ...variables.map((variable): [Field, string] => [
        variable.at('valueFrom', 'secretKeyRef', 'name'),
        `${who} with envVar ${variable.at('name').text} referencing`,
      ]),
      ...sources.map((source): [Field, string] => [
        source.at('secretRef', 'name'),
        `${who} with envFrom referencing`,
      ]),
    ];
  };
  const items = (list: string) => pod.itemsAt('spec', list);
  return [
    ...items('volumes').map((volume): [Field, string] => [volume.at('secret', 'secretName'), 'volume with']),
    ...['initContainers', 'containers'].flatMap(items).flatMap(usesIn),
  ];
}

/** The first Secret that the pod uses and the account does not list. */
function unlistedSecret(pod: Field, account: Field): { field: Field; use: string; noun: string } | undefined {
  const namesIn = (list: Field) => list.inEach('name');
  const lacks = (list: string) => {
    const listed = new Set(namesIn(account.at(list)).map(({ text }) => text));
    return ({ isSet, text }: Field) => isSet && !listed.has(text);
  };
  const isUnlisted = lacks('secrets');
  const [secret, place] = secretUses(pod).find(([field]) => isUnlisted(field)) ?? [];
  if (secret) return { field: secret, use: `${place} secret.secretName`, noun: 'secret' };
  const field = namesIn(pod.at('spec', 'imagePullSecrets')).find(lacks('imagePullSecrets'));
  return field && { field, use: `imagePullSecrets[${field.address.at(-2)}].name`, noun: 'imagePullSecret' };
}

function requireListedSecrets(pod: JsonObject, name: string, account: Field, admission: Admission): void {
  const enforces = account.at('metadata', 'annotations', 'kubernetes.io/enforce-mountable-secrets').text;
  const unlisted = /^(?:1|[tT]|true|True|TRUE)$/.test(enforces) && unlistedSecret(fieldOf(pod), account);
  if (!unlisted) return;
  const { field, use, noun } = unlisted;
  throw forbidden(
    admission,
    `${use}="${field.text}" is not allowed because service account ${name} does not reference that ${noun}`,
    denial(name, field.address),
  );
}

export const serviceAccount: Plugin = {
  mutate(admission) {
    const { object, at } = admission;
    if (!object || !needsAccount(admission)) return undefined;
    const name = stringAt(object, NAME) ?? 'default';
    const account = accountNamed(name, admission);
    requireListedSecrets(object, name, fieldOf(account), admission);
    const named = withDefault(withDefault(object, NAME, name, at), ['spec', 'serviceAccount'], name, at);
    const mounts =
      valueAt(object, ['spec', 'automountServiceAccountToken']) ?? account['automountServiceAccountToken'];
    const pod = mounts === false ? named : withToken(named, at);
    return withDefault(pod, PULL_SECRETS, valueAt(pod, PULL_SECRETS) ?? account['imagePullSecrets'], at);
  },
};
