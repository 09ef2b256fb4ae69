import type { Cluster } from '../cluster/cluster.ts';
import type { Denial } from '../admission/plugin.ts';
import type { ServedType } from '../kinds/model.ts';
import { groupKindOf, kindOf } from '../schema/model.ts';
import { handle } from '../server/handle.ts';
import { EPOCH, placeholderUid } from '../server/hold.ts';
import { Refusal } from '../server/refusal.ts';
import { stringAt, type Address, type Path } from '../value/path.ts';
import type { JsonObject } from '../value/json.ts';
import type { Unchecked } from '../value/trace.ts';
import type { Failure } from './pods.ts';
import { nameOf, namespaceOf, type Dependent } from './workloads/controller.ts';

export interface Creation {
  /** As admission left it, even if it was then refused. */
  object: JsonObject;
  type: ServedType;
  failure?: Failure;
  unchecked: Unchecked[];
}

export const typeOf = (cluster: Cluster, object: JsonObject): ServedType =>
  cluster.typeOf(kindOf(object) ?? { apiVersion: '', kind: '' });

const isPath = (address: Address): address is Path => address.every((step) => typeof step !== 'object');

/** A request that is above the limit which a LimitRange gave it fails validation, but is that guard's doing. */
function denialOf({ details: { denial, faults = [], refused } }: Refusal, cluster: Cluster): Partial<Denial> {
  if (denial) return denial;
  const addresses = faults.map(({ address, path }) => address ?? path);
  const isDefaulted =
    stringAt(refused, ['metadata', 'annotations', 'kubernetes.io/limit-ranger']) !== undefined &&
    addresses.every((address) => address.includes('resources'));
  const [range] = isDefaulted ? cluster.list('LimitRange', stringAt(refused, ['metadata', 'namespace'])) : [];
  return {
    addresses,
    ...(range && { plugin: 'LimitRanger', guard: { kind: 'LimitRange', name: nameOf(range) } }),
  };
}

/** What the server answers a controller. Nothing is stored, and the addresses are the workload's. */
export function create(cluster: Cluster, { object, sourceOf }: Dependent): Creation {
  const type = typeOf(cluster, object);
  const [name, namespace] = [nameOf(object), namespaceOf(object)];
  const source = (address: Address) => (isPath(address) ? sourceOf(address) : sourceOf([]));
  const gaps: Unchecked[] = [];
  const unchecked = () => gaps.map((gap) => ({ ...gap, address: gap.address && source(gap.address) }));
  try {
    const response = handle(
      cluster.with({ groupKind: groupKindOf(type), namespace, name, object: null }),
      { verb: 'create', body: object, manager: 'kube-controller-manager' },
      {
        type,
        name,
        namespace,
        now: EPOCH,
        uid: placeholderUid(0),
        nextVersion: '1',
        warnings: [],
        unchecked: gaps,
        alsoStored: [],
      },
    );
    return { object: response.object ?? object, type, unchecked: unchecked() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { addresses = [], required, ...denial } = denialOf(error, cluster);
    const refusal = {
      ...denial,
      code: error.code,
      kind: type.kind,
      addresses: addresses.map(source),
      required: required?.map(({ address, value }) => ({ address: source(address), value })),
    };
    const failure = { message: error.message, refusal };
    return { object: error.details.refused ?? object, type, failure, unchecked: unchecked() };
  }
}
