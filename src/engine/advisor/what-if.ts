import type { Cluster } from '../cluster/cluster.ts';
import { code, listOf } from '../explain/wording.ts';
import { resourceTypesFromCrd } from '../schema/resource-types.ts';
import type { ResourceType } from '../schema/model.ts';
import { runTimeline } from '../timeline/run.ts';
import type { Step } from '../senders/step.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { listAt, valueAt, withValueAt } from '../value/path.ts';
import { contains } from '../webhook/fates.ts';
import { checkMarkers } from './check.ts';
import {
  ancestorsOf,
  findNode,
  keysOf,
  LIST_TYPE,
  MAP_TYPE,
  nodesOf,
  storageVersionOf,
  type SchemaNode,
} from './nodes.ts';
import { contributionOf, objectHolding, type Writer } from './samples.ts';

export interface Trial {
  outcome: 'merge' | 'conflict' | 'overwrite' | 'refused' | 'rejected';
  message: string;
  /** What the field holds in the end. */
  value?: Json;
  steps: Step[];
  /** The CRD that the steps ran on. */
  crd: Json;
}

/** Made-up values cannot meet these, and none of them changes how a field merges. */
const VALUE_RULES = new Set(
  `pattern format minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minItems
   minProperties maxProperties allOf anyOf oneOf not x-kubernetes-validations`.split(/\s+/),
);

/** The CRD without its rules on values, so that a trial's outcome depends on the markers alone. */
const withoutValueRules = (crd: Json): Json =>
  nodesOf(crd, storageVersionOf(crd))
    .flatMap(({ schema, path }) =>
      Object.keys(schema).flatMap((key) => (VALUE_RULES.has(key) ? [[...path, key]] : [])),
    )
    .reduce<Json>((rest, path) => withValueAt(rest, path, undefined), crd);

const MANAGERS = ['first-manager', 'second-manager'] as const;

/** Two managers each apply their own item to a field of a CRD. After a conflict, the second forces. */
export function twoManagers(cluster: Cluster, crd: Json, field: string): Trial | undefined {
  const node = findNode(crd, field);
  const type = resourceTypesFromCrd(crd)[storageVersionOf(crd)];
  if (!node || !type) return undefined;
  const rejection = checkMarkers(crd).find(({ severity }) => severity === 'rejected');
  if (rejection)
    return {
      outcome: 'rejected',
      message: `The server rejects this CRD. \`${rejection.field}\`: ${rejection.message}`,
      steps: [],
      crd,
    };
  const lenient = withoutValueRules(crd);
  return { ...play(cluster, lenient, node, type), crd: lenient };
}

const isAtomic = (schema: JsonObject) =>
  schema['type'] === 'array' ? (schema[LIST_TYPE] ?? 'atomic') === 'atomic' : schema[MAP_TYPE] === 'atomic';

/** No marker helps inside a field that is replaced whole. */
function becauseOfHolder(node: SchemaNode): string {
  const holder = ancestorsOf(node).findLast(({ schema }) => isAtomic(schema));
  return holder ? `, because \`${holder.field}\` is atomic and holds this field` : '';
}

function play(cluster: Cluster, crd: Json, node: SchemaNode, type: ResourceType): Omit<Trial, 'crd'> {
  const { path } = objectHolding(node, null);
  const subresource = path[0] === 'status' && type.hasStatus ? 'status' : undefined;
  const identity = { apiVersion: type.apiVersion, kind: type.kind, metadata: { name: 'example' } };
  const apply = (writer: Writer): Step & { action: 'apply' } => {
    const { object } = objectHolding(node, contributionOf(node.schema, writer));
    return {
      action: 'apply',
      manager: MANAGERS[writer],
      object: { ...identity, ...(isObject(object) ? object : {}), ...identity },
      ...(subresource && { subresource }),
    };
  };
  const setUp: Step[] = subresource
    ? [{ action: 'create', manager: 'creator', object: apply(0).object }]
    : [];
  const steps = [...setUp, apply(0), apply(1), { ...apply(1), force: true }];
  const results = runTimeline({ cluster: cluster.withCrds([crd]), steps });
  const [second, forced] = results.slice(-2);
  if (second?.conflicts?.length)
    return {
      outcome: 'conflict',
      message: `The second manager gets 409${becauseOfHolder(node)}. If it forces, it overwrites what the first applied.`,
      value: valueAt(forced?.object, path),
      steps,
    };
  steps.pop();
  const refused = results.find(({ code }) => code >= 400);
  if (refused)
    return {
      outcome: 'refused',
      message: `The server answers ${refused.code}. ${refused.cause?.message ?? refused.message}`,
      steps,
    };
  const value = valueAt(second?.object, path);
  const { maxItems } = node.schema;
  if (typeof maxItems === 'number' && listAt(value, []).length > maxItems)
    return {
      outcome: 'refused',
      message: 'The items merge into more than `maxItems` allows, so the server answers 422.',
      steps,
    };
  const [mine, theirs] = [contributionOf(node.schema, 0), contributionOf(node.schema, 1)];
  if (jsonEqual(mine, theirs))
    return {
      outcome: 'merge',
      message: 'The schema leaves no two different values to try, so both apply the same one and share it.',
      value,
      steps,
    };
  const keepsFirst = Array.isArray(mine)
    ? listAt(value, []).some((item) => contains(item, mine[0]))
    : contains(value, mine);
  const message =
    listAt(value, []).length === 1
      ? 'Their two items merge into one, in which each manager owns its own fields.'
      : 'Both are stored, and each manager owns its own.';
  return keepsFirst
    ? { outcome: 'merge', message, value, steps }
    : {
        outcome: 'overwrite',
        message: 'The second manager replaces what the first applied, with no conflict.',
        value,
        steps,
      };
}

/** What the server refuses under the new marker that it took under the old. */
export function newRefusals(before: Json, after: Json, field: string): string | undefined {
  const [old, fresh] = [findNode(before, field)?.schema, findNode(after, field)?.schema];
  if (!old || !fresh || fresh['maxItems'] === 1) return undefined;
  const [keys, oldKeys] = [keysOf(fresh), keysOf(old)];
  const isNarrower = old[LIST_TYPE] !== 'map' || oldKeys.some((key) => !keys.includes(key));
  if (fresh[LIST_TYPE] === 'map' && isNarrower)
    return `The server will refuse two items with the same ${listOf(keys, code)}, which it takes today.`;
  return fresh[LIST_TYPE] === 'set' && old[LIST_TYPE] !== 'set'
    ? 'The server will refuse a repeated value, which it takes today.'
    : undefined;
}

/** What this change of a marker does to objects that exist already. */
export function effectOnOwners(before: Json, after: Json, field: string): string | undefined {
  const [old, fresh] = [findNode(before, field)?.schema, findNode(after, field)?.schema];
  if (!old || !fresh || jsonEqual(old, fresh)) return undefined;
  if (old['type'] !== fresh['type'])
    return 'On a live CRD, stored objects still hold a list, so this needs a new version and a conversion.';
  if (isAtomic(old) === isAtomic(fresh))
    return isAtomic(old) || old['type'] === 'object'
      ? 'This only says what was so already: existing owners keep what they have.'
      : 'On a live CRD, existing owners are recorded under the old keys, and must apply again to own their items.';
  if (isAtomic(fresh))
    return 'On a live CRD, everyone who owned a part now owns the whole, and a different value conflicts with all of them.';
  const isStricter = listAt(fresh, ['items', 'required']).length > listAt(old, ['items', 'required']).length;
  return `On a live CRD, the old owner keeps the field itself and none of its entries: others can edit them without a conflict, and one left out of its next apply is not removed.${isStricter ? ' The key becomes required, and stored items may lack it.' : ''}`;
}
