import { structsIn } from '../decode/fill.ts';
import { sameQuantity } from '../decode/quantity.ts';
import { jsonEqual, type JsonObject } from '../value/json.ts';
import { objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { withDefault } from './additions.ts';
import { forbidden, type Admission, type Plugin } from './plugin.ts';
import { amountsIn, fieldOf } from './pod-parts.ts';

const CLASS_NAME = ['spec', 'runtimeClassName'];
const OVERHEAD = ['spec', 'overhead'];
const TOLERATIONS = ['spec', 'tolerations'];

function refusal(admission: Admission, reason: string, address: Path) {
  const name = stringAt(admission.object, CLASS_NAME);
  const guard = name ? { kind: 'RuntimeClass', name } : undefined;
  return forbidden(admission, reason, { plugin: 'RuntimeClass', guard, addresses: [address] });
}

/** `null` if the Pod names none, and `undefined` if it is unknown. */
function classOf(admission: Admission): JsonObject | null | undefined {
  const name = stringAt(admission.object, CLASS_NAME);
  if (name === undefined) return null;
  const found = admission.cluster.get('RuntimeClass.node.k8s.io', '', name);
  if (found !== null) return found;
  throw refusal(admission, `pod rejected: RuntimeClass ${JSON.stringify(name)} not found`, CLASS_NAME);
}

function withOverhead(pod: JsonObject, runtime: JsonObject, admission: Admission): JsonObject {
  if (!runtime['overhead']) return pod;
  const due = fieldOf(runtime).at('overhead', 'podFixed');
  const own = amountsIn(fieldOf(pod).at('spec', 'overhead'));
  const agrees =
    own.size === due.keys().length &&
    [...own].every(([name, amount]) => due.at(name).isSet && sameQuantity(amount, due.at(name).text));
  if (own.size === 0 || agrees) return withDefault(pod, OVERHEAD, due.value, admission.at);
  throw refusal(
    admission,
    "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead",
    OVERHEAD,
  );
}

/** Whether `wide` tolerates all that `narrow` does. */
function covers(wide: JsonObject, narrow: JsonObject): boolean {
  const takesAny = wide['operator'] === 'Exists';
  const seconds = (toleration: JsonObject) => Number(toleration['tolerationSeconds'] ?? Infinity);
  return (
    jsonEqual(wide, narrow) ||
    ((wide['key'] === narrow['key'] || (takesAny && !wide['key'])) &&
      (wide['effect'] === narrow['effect'] || !wide['effect']) &&
      (wide['effect'] !== 'NoExecute' || seconds(narrow) <= seconds(wide)) &&
      (takesAny || (narrow['operator'] === 'Equal' && narrow['value'] === wide['value'])))
  );
}

function withoutCovered(tolerations: JsonObject[]): JsonObject[] {
  const kept: JsonObject[] = [];
  for (const [index, toleration] of tolerations.entries()) {
    const later = tolerations.slice(index + 1).filter((other) => !jsonEqual(other, toleration));
    if (![...kept, ...later].some((other) => covers(other, toleration))) kept.push(toleration);
  }
  return kept;
}

function withScheduling(
  sent: JsonObject,
  scheduling: JsonObject | undefined,
  admission: Admission,
): JsonObject {
  if (!scheduling) return sent;
  let pod = sent;
  for (const [key, value] of Object.entries(objectAt(scheduling, ['nodeSelector']) ?? {})) {
    const path = ['spec', 'nodeSelector', key];
    const own = stringAt(pod, path);
    if (own !== undefined && own !== value)
      throw refusal(
        admission,
        `conflict: runtimeClass.scheduling.nodeSelector[${key}] = ${value as string}; pod.spec.nodeSelector[${key}] = ${own}`,
        path,
      );
    pod = withDefault(pod, path, value, admission.at);
  }
  const tolerations = withoutCovered(
    [valueAt(pod, TOLERATIONS), scheduling['tolerations']].flatMap(structsIn),
  );
  return withDefault(pod, TOLERATIONS, tolerations.length > 0 ? tolerations : undefined, admission.at);
}

export const runtimeClass: Plugin = {
  mutate(admission) {
    const { object, old } = admission;
    const runtime = object && !old && classOf(admission);
    if (!runtime) return undefined;
    return withScheduling(
      withOverhead(object, runtime, admission),
      objectAt(runtime, ['scheduling']),
      admission,
    );
  },
  validate(admission) {
    if (admission.old || !valueAt(admission.object, OVERHEAD)) return;
    const runtime = classOf(admission);
    if (runtime !== undefined && !runtime?.['overhead'])
      throw refusal(
        admission,
        'pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead',
        OVERHEAD,
      );
  },
};
