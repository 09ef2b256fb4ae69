// What is asked of kubectl. Some of it starts ahead of the engine, so import none of that here.
import type { Kubectl, Reply } from './kubectl.ts';

/** A kind as the server's routes name it. */
export interface Resource {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
}

export interface Stub {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string };
}

const resources = (apiVersion: string, namespaced: boolean, plurals: Record<string, string>): Resource[] =>
  Object.entries(plurals).map(([kind, plural]) => ({ apiVersion, kind, plural, namespaced }));

/** What admission and the controllers read in a namespace, */
export const IN_NAMESPACE = resources('v1', true, {
  LimitRange: 'limitranges',
  ResourceQuota: 'resourcequotas',
  ServiceAccount: 'serviceaccounts',
  PersistentVolumeClaim: 'persistentvolumeclaims',
});

/** and outside of any. */
export const CLUSTER_WIDE = [
  ...resources('scheduling.k8s.io/v1', false, { PriorityClass: 'priorityclasses' }),
  ...resources('node.k8s.io/v1', false, { RuntimeClass: 'runtimeclasses' }),
  ...resources('storage.k8s.io/v1', false, { StorageClass: 'storageclasses' }),
  ...resources('networking.k8s.io/v1', false, { IngressClass: 'ingressclasses' }),
  ...resources('admissionregistration.k8s.io/v1', false, {
    ValidatingAdmissionPolicy: 'validatingadmissionpolicies',
    ValidatingAdmissionPolicyBinding: 'validatingadmissionpolicybindings',
    MutatingWebhookConfiguration: 'mutatingwebhookconfigurations',
    ValidatingWebhookConfiguration: 'validatingwebhookconfigurations',
  }),
];

export const FORBIDDEN = /^Error from server \(Forbidden\)/;
export const NOT_FOUND = /^Error from server \(NotFound\)/;
export const NO_SUCH_RESOURCE = /^error: the server doesn't have a resource type "(.*)"/;
export const NO_SUCH_KIND = /no matches for kind "(.*)" in version "(.*)"|^ensure CRDs are installed/;
const either = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** kubectl takes a third longer to indent it. */
const COMPACT_JSON = '--output=jsonpath={}';

export const askRaw = (kubectl: Kubectl, path: string): Promise<Reply> =>
  kubectl.read(['get', '--raw', path], either(FORBIDDEN, NOT_FOUND));

export const askNamespace = (kubectl: Kubectl): Promise<Reply> =>
  kubectl.read(['config', 'view', '--minify', '--output=jsonpath={.contexts[0].context.namespace}']);

/** With no `namespace`, it is the context's. */
export function askLists(kubectl: Kubectl, wanted: readonly Resource[], namespace?: string): Promise<Reply> {
  const names = wanted.map(({ plural, apiVersion }) =>
    apiVersion.includes('/') ? [plural, ...apiVersion.split('/').toReversed()].join('.') : plural,
  );
  return kubectl.read(
    ['get', names.join(','), COMPACT_JSON, ...(namespace ? [`--namespace=${namespace}`] : [])],
    either(FORBIDDEN, NO_SUCH_RESOURCE),
  );
}

export const askObjects = (kubectl: Kubectl, stubs: readonly Stub[]): Promise<Reply> =>
  kubectl.read(
    ['get', '--ignore-not-found', '--show-managed-fields', COMPACT_JSON, '--filename=-'],
    either(FORBIDDEN, NO_SUCH_KIND),
    stubs.map((stub) => JSON.stringify(stub)).join('\n'),
  );

/** One process lists the cluster's guards and those of the likeliest namespace. */
export const FIRST_LISTS = [...CLUSTER_WIDE, ...IN_NAMESPACE];

/** Starts the readings that do not depend on the files. `namespace` is that of `--namespace`. */
export function askEarly(kubectl: Kubectl, namespace?: string): void {
  void askLists(kubectl, FIRST_LISTS, namespace);
  if (!namespace) void askNamespace(kubectl);
  void askRaw(kubectl, '/version');
}
