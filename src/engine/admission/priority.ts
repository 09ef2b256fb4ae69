import { SYSTEM_CLASSES } from '../kinds/scheduling/priority-class.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt, valueAt } from '../value/path.ts';
import { withDefault } from './additions.ts';
import { forbidden, type Admission, type Plugin } from './plugin.ts';

const plugin = 'Priority';
const PRIORITY_CLASS = 'PriorityClass.scheduling.k8s.io';
const CLASS_NAME = ['spec', 'priorityClassName'];

/** What a Pod takes from its class: its own field, the class's, and the server's words for it. */
const TAKEN = [
  ['priority', 'value', 'integer value of priority'],
  ['preemptionPolicy', 'preemptionPolicy', 'string value of PreemptionPolicy'],
] as const;
const NO_CLASS = { value: 0, preemptionPolicy: 'PreemptLowerPriority' };

const nameOf = (object: JsonObject | undefined) => stringAt(object, ['metadata', 'name']);

/** If a race has left several, the lowest counts. */
const defaultClass = ({ cluster }: Admission) =>
  cluster
    .list(PRIORITY_CLASS)
    .filter(({ globalDefault }) => globalDefault)
    .toSorted((a, b) => Number(a['value']) - Number(b['value']))[0];

/** Nothing, if it is unknown. */
function classNamed(name: string, admission: Admission): JsonObject | undefined {
  const value = SYSTEM_CLASSES.get(name);
  if (value) return { ...NO_CLASS, metadata: { name }, value };
  const found = admission.cluster.get(PRIORITY_CLASS, '', name);
  if (found !== null) return found;
  throw forbidden(admission, `no PriorityClass with name ${name} was found`, {
    plugin,
    guard: { kind: 'PriorityClass', name },
    addresses: [CLASS_NAME],
  });
}

function withPriority(sent: JsonObject, admission: Admission): JsonObject {
  const { cluster, at } = admission;
  const asked = stringAt(sent, CLASS_NAME);
  const found = asked ? classNamed(asked, admission) : defaultClass(admission);
  if (asked && !found) return sent;
  const [name, isCertain] = [nameOf(found), found || cluster.listsAll(PRIORITY_CLASS)];
  let pod = withDefault(sent, CLASS_NAME, name, at);
  for (const [field, source, words] of TAKEN) {
    const path = ['spec', field];
    const [own, due] = [valueAt(pod, path), found?.[source] ?? NO_CLASS[source]];
    if (isCertain && own !== undefined && own !== due)
      throw forbidden(
        admission,
        `the ${words} (${own as string}) must not be provided in pod spec; priority admission controller computed ${due as string} from the given PriorityClass name`,
        { plugin, guard: name ? { kind: 'PriorityClass', name } : undefined, addresses: [path] },
      );
    pod = withDefault(pod, path, own ?? due, at);
  }
  return pod;
}

export const priority: Plugin = {
  mutate(admission) {
    const { type, object, old, subresource, cluster, at } = admission;
    if (type.kind !== 'Pod' || !object || subresource || !cluster.settings.isStock) return undefined;
    if (!old) return withPriority(object, admission);
    return TAKEN.map(([field]) => ['spec', field]).reduce(
      (pod, path) => withDefault(pod, path, valueAt(pod, path) ?? valueAt(old, path), at),
      object,
    );
  },
  validate(admission) {
    const { object, old, name, cluster } = admission;
    if (!object?.['globalDefault']) return;
    const [other, address] = [nameOf(defaultClass(admission)), ['globalDefault']];
    if (other && other !== name)
      throw forbidden(
        admission,
        `PriorityClass ${other} is already marked as default. Only one default can exist`,
        {
          plugin,
          guard: { kind: 'PriorityClass', name: other },
          addresses: [address],
        },
      );
    if (!old?.['globalDefault'] && !cluster.listsAll(PRIORITY_CLASS))
      admission.notChecked({
        reason: 'Whether another PriorityClass is the default already, which gets a 403.',
        address,
      });
  },
};
