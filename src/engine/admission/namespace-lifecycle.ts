import type { Cluster } from '../cluster/cluster.ts';
import { groupKindOf } from '../schema/model.ts';
import { dnsLabel } from '../validation/formats.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { Denied, forbidden, type Plugin } from './plugin.ts';

const plugin = 'NamespaceLifecycle';
const IMMORTAL = ['default', 'kube-system', 'kube-public'];

/** The server makes these itself. */
export const isSystemNamespace = (name: string): boolean => [...IMMORTAL, 'kube-node-lease'].includes(name);

function namespaceNamed(cluster: Cluster, name: string): JsonObject | null | undefined {
  const found = cluster.get('Namespace', '', name);
  if (found || isSystemNamespace(name)) return found ?? undefined;
  return dnsLabel(name).length > 0 ? null : found;
}

export const namespaceLifecycle: Plugin = {
  mutate(admission) {
    const { operation, namespace: name, cluster } = admission;
    // An object that exists shows that its namespace does.
    if (!name || operation !== 'CREATE') return undefined;
    const namespace = namespaceNamed(cluster, name);
    const denial = { plugin, guard: { kind: 'Namespace', name }, addresses: [['metadata', 'namespace']] };
    if (namespace === null) throw new Denied(404, `namespaces ${JSON.stringify(name)} not found`, denial);
    if (stringAt(namespace, ['status', 'phase']) !== 'Terminating') return undefined;
    throw forbidden(
      admission,
      `unable to create new content in namespace ${name} because it is being terminated`,
      denial,
    );
  },
  validate(admission) {
    const { operation, type, name } = admission;
    if (operation === 'DELETE' && groupKindOf(type) === 'Namespace' && IMMORTAL.includes(name))
      throw forbidden(admission, 'this namespace may not be deleted', { plugin });
  },
};
