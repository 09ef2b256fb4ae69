import type { Finding } from '../explain/finding.ts';
import { code } from '../explain/wording.ts';
import { groupKindOf } from '../schema/model.ts';
import { hasKeys, type Json, type JsonObject } from '../value/json.ts';
import { objectAt, stringAt } from '../value/path.ts';
import type { Sent } from './types.ts';

const SELECTOR = ['spec', 'selector'];
/** Controllers put these on a pod, whatever its template says. */
const IS_ADDED = /^(?:statefulset|apps|batch)\.kubernetes\.io\/|-hash$|^job-name$|^controller-uid$/;

/** Custom workloads, such as a Rollout, keep their template where a Deployment does. */
const podLabelsOf = (object: Json) =>
  objectAt(
    object,
    stringAt(object, ['kind']) === 'Pod'
      ? ['metadata', 'labels']
      : ['spec', 'template', 'metadata', 'labels'],
  );

function selecting(service: Json): ((labels: JsonObject | undefined) => boolean) | undefined {
  const selector = objectAt(service, SELECTOR);
  if (!selector || !hasKeys(selector)) return undefined;
  const wanted = Object.entries(selector).filter(([key]) => !IS_ADDED.test(key));
  return (labels) => labels !== undefined && wanted.every(([key, value]) => labels[key] === value);
}

function whyNot({ kind, name, change }: Sent): string {
  const workload = `${kind} ${code(name)}`;
  if (change === 'delete') return `${workload} is deleted.`;
  if (change === 'refused' || change === 'not-reached')
    return `The Service changes even though ${workload} does not, whose pods keep their old labels. Keep the old selector until pods with the new labels run.`;
  return `Its selector and the labels of the pods of ${workload} no longer agree.`;
}

/** Finds a Service that selected pods of the release before, and selects none of them after. */
export function selectsNoPods(objects: readonly Sent[]): (object: Sent) => Finding<string> | undefined {
  const workloads = objects
    .map((object) => ({ object, before: podLabelsOf(object.before), after: podLabelsOf(object.after) }))
    .filter(({ before, after }) => before ?? after);
  return (service) => {
    if (groupKindOf(service) !== 'Service') return undefined;
    const [selected, selects] = [service.before, service.after].map(selecting);
    if (!selected || !selects) return undefined;
    const isNear = ({ namespace }: Sent) => namespace === service.namespace;
    if (workloads.some(({ object, after }) => isNear(object) && selects(after))) return undefined;
    const lost = workloads.find(({ object, before }) => isNear(object) && selected(before));
    return (
      lost && {
        code: 'selects-no-pods',
        kind: 'lost',
        severity: 'warning',
        title: 'It no longer selects any pods of this release',
        message: `${whyNot(lost.object)} Unless other pods have the selector’s labels, the Service’s traffic goes nowhere.`,
        address: SELECTOR,
        places: [{ role: 'modified', path: SELECTOR }],
        fixes: [],
      }
    );
  };
}
