import type { Finding } from '../explain/finding.ts';
import { code } from '../explain/wording.ts';
import { groupKindOf } from '../schema/model.ts';
import { hasKeys, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { podOf } from './pod-template.ts';
import type { Sent } from './types.ts';
import { warningOf } from './warning.ts';

const SELECTOR = ['spec', 'selector'];
const PORTS = ['spec', 'ports'];
/** Controllers put these on a pod, whatever its template says. */
const IS_ADDED = /^(?:statefulset|apps|batch)\.kubernetes\.io\/|-hash$|^job-name$|^controller-uid$/;

const labelsOf = (pod: Json | undefined) => objectAt(pod, ['metadata', 'labels']);

/** A number needs no declaring. A name must be that of a container's port. */
function serves(pod: Json | undefined, port: Json): boolean {
  const name = stringAt(port, ['targetPort']);
  const containers = ['containers', 'initContainers'].flatMap((list) => listAt(pod, ['spec', list]));
  return (
    name === undefined ||
    containers.some((container) =>
      listAt(container, ['ports']).some((own) => stringAt(own, ['name']) === name),
    )
  );
}

function selecting(service: Json): ((labels: JsonObject | undefined) => boolean) | undefined {
  const selector = objectAt(service, SELECTOR);
  if (!selector || !hasKeys(selector)) return undefined;
  const wanted = Object.entries(selector).filter(([key]) => !IS_ADDED.test(key));
  return (labels) => labels !== undefined && wanted.every(([key, value]) => labels[key] === value);
}

const nameOf = ({ kind, name }: Sent) => `${kind} ${code(name)}`;
const staysBehind = ({ change }: Sent) => change === 'refused' || change === 'not-reached';

const lost = (title: string, message: string, path: Path) =>
  warningOf('lost')('selects-no-pods', title, message, path);

function whyNoPods(workload: Sent): string {
  if (workload.change === 'delete') return `${nameOf(workload)} is deleted.`;
  if (staysBehind(workload))
    return `The Service changes even though ${nameOf(workload)} does not, whose pods keep their old labels. Keep the old selector until pods with the new labels run.`;
  return `Its selector and the labels of the pods of ${nameOf(workload)} no longer agree.`;
}

const lostPods = (workload: Sent) =>
  lost(
    'It no longer selects any pods of this release',
    `${whyNoPods(workload)} Unless other pods have the selector’s labels, the Service’s traffic goes nowhere.`,
    SELECTOR,
  );

/** The first port that led to pods of the release before, and whose `targetPort` none of them has now. */
function lostPort(service: Sent, selected: Sent[], selects: Sent[]): Finding<string> | undefined {
  const served = listAt(service.before, PORTS)
    .filter((port) => selected.some(({ before }) => serves(podOf(before), port)))
    .map((port) => valueAt(port, ['port']));
  const ports = listAt(service.after, PORTS);
  const index = ports.findIndex(
    (port) =>
      served.includes(valueAt(port, ['port'])) && !selects.some(({ after }) => serves(podOf(after), port)),
  );
  const [workload] = selects;
  if (index < 0 || !workload) return undefined;
  const why = staysBehind(workload)
    ? `The Service changes even though ${nameOf(workload)} does not, whose pods keep their old ports.`
    : `No container of ${nameOf(workload)} has a port of that name.`;
  return lost(
    `None of its pods has a port named ${code(stringAt(ports[index], ['targetPort']))}`,
    `${why} Unless a webhook adds one, the traffic of this port goes nowhere. A \`targetPort\` that is a number needs no name.`,
    [...PORTS, index, 'targetPort'],
  );
}

/** Finds a Service, or a port of one, that led to pods of the release before, and leads to none of them after. */
export function selectsNoPods(objects: readonly Sent[]): (object: Sent) => Finding<string> | undefined {
  const workloads = objects.filter(({ before, after }) => podOf(before) ?? podOf(after));
  return (service) => {
    if (groupKindOf(service) !== 'Service') return undefined;
    const [selected, selects] = (['before', 'after'] as const).map((side) => {
      const matches = selecting(service[side]);
      return (
        matches &&
        workloads.filter(
          (each) => each.namespace === service.namespace && matches(labelsOf(podOf(each[side]))),
        )
      );
    });
    if (!selected?.[0] || !selects) return undefined;
    return selects.length === 0 ? lostPods(selected[0]) : lostPort(service, selected, selects);
  };
}
