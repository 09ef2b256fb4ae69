import { fill, fillAt, structIn, structsIn, type Defaulter } from '../decode/fill.ts';
import { amountOf } from '../decode/quantity.ts';
import { Field } from '../validation/field.ts';
import type { Cursor } from '../value/trace.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, withValueAt } from '../value/path.ts';
import { isHugePages } from './resources.ts';
import { profileNamed } from './annotations.ts';
import { annotatedProfiles, appArmorWarnings } from './deprecations.ts';
import { isPodLevel, resourcesNamedIn, totalOf } from './pod-resources.ts';
import { podTermsOf } from './scheduling.ts';

const mainContainersOf = (pod: Json | undefined) => [
  ...listAt(pod, ['spec', 'containers']),
  ...listAt(pod, ['spec', 'initContainers']),
];

export function qosClass(pod: JsonObject): string {
  const budget = objectAt(pod, ['spec', 'resources']);
  const hasBudget = ['requests', 'limits'].some((side) =>
    Object.keys(objectAt(budget, [side]) ?? {}).some(isPodLevel),
  );
  const amounts = (hasBudget ? [valueAt(pod, ['spec'])] : mainContainersOf(pod)).flatMap((holder) =>
    ['cpu', 'memory'].map((name) =>
      ['requests', 'limits'].map((side) => amountOf(valueAt(holder, ['resources', side, name]))),
    ),
  );
  if (amounts.flat().every((amount) => amount <= 0n)) return 'BestEffort';
  return amounts.every(([request, limit = 0n]) => limit > 0n && request === limit)
    ? 'Guaranteed'
    : 'Burstable';
}

/** A selector gets the pod's own value of each key that `matchLabelKeys` and `mismatchLabelKeys` name. */
function withOwnLabels(pod: JsonObject, holder: Field): JsonObject {
  const expressions = holder.at('labelSelector', 'matchExpressions');
  const added = Object.entries({ matchLabelKeys: 'In', mismatchLabelKeys: 'NotIn' }).flatMap(
    ([list, operator]) =>
      holder.itemsAt(list).flatMap(({ text: key }) => {
        const value = stringAt(pod, ['metadata', 'labels', key]);
        return value === undefined ? [] : [{ key, operator, values: [value] }];
      }),
  );
  if (added.length === 0 || !holder.at('labelSelector').isSet) return pod;
  return withValueAt(pod, expressions.address, [...listAt(expressions.value, []), ...added]);
}

/** The old annotation fills in the field that has replaced it. */
function withAppArmorField(pod: JsonObject, [container, annotation]: [Field, Field]): JsonObject {
  const profile = profileNamed(annotation.text);
  if (!profile || profile['localhostProfile'] === '') return pod;
  return withValueAt(pod, container.at('securityContext', 'appArmorProfile').address, profile);
}

const GATED_CONDITION = {
  type: 'PodScheduled',
  status: 'False',
  lastProbeTime: null,
  reason: 'SchedulingGated',
  message: 'Scheduling is blocked due to non-empty scheduling gates',
};

/** What the server adds to a Pod when it is created. */
export function asNewPod(sent: JsonObject, warnings: string[] = []): JsonObject {
  const root = new Field(sent, { faults: [] });
  const spec = root.at('spec');
  const isLinux = spec.at('os', 'name').text !== 'windows';
  if (isLinux) warnings.push(...appArmorWarnings(root));
  const selecting = [...podTermsOf(spec), ...spec.itemsAt('topologySpreadConstraints')];
  const pod = (isLinux ? annotatedProfiles(root) : []).reduce(
    withAppArmorField,
    selecting.reduce(withOwnLabels, sent),
  );
  const status: JsonObject = { phase: 'Pending', qosClass: qosClass(pod) };
  if (spec.at('schedulingGates').isSet)
    status['conditions'] = [
      { ...GATED_CONDITION, lastTransitionTime: valueAt(pod, ['metadata', 'creationTimestamp']) ?? null },
    ];
  return { ...pod, status };
}

function defaultContainer(container: JsonObject, hostNetwork: boolean, at?: Cursor): void {
  const limits = objectAt(container, ['resources', 'limits']);
  if (limits) fillAt(container, ['resources', 'requests'], limits, at);
  structsIn(hostNetwork ? container['ports'] : []).forEach((port, index) => {
    if (port['containerPort']) fill(port, { hostPort: port['containerPort'] }, at?.into('ports', index));
  });
}

/** A pod's own requests are its containers' total, or else its own limits. */
function defaultBudget(spec: JsonObject, at?: Cursor): void {
  const budget = objectAt(spec, ['resources']);
  if (!budget?.['limits'] && !budget?.['requests']) return;
  const fillSide = (side: string, amounts: [string, Json][]) => {
    if (amounts.length > 0) fillAt(budget, [side], Object.fromEntries(amounts), at);
  };
  const totals = (side: 'requests' | 'limits', applies: (name: string) => boolean) =>
    resourcesNamedIn(spec, side)
      .filter(applies)
      .map((name): [string, Json] => [name, totalOf(spec, side, name)]);
  fillSide(
    'limits',
    totals('limits', (name) => isHugePages(name) && !valueAt(budget, ['requests', name])),
  );
  if (!budget['limits']) return;
  fillSide(
    'requests',
    totals('requests', (name) => name === 'cpu' || name === 'memory'),
  );
  fillSide(
    'requests',
    Object.entries(structIn(budget, 'limits')).filter(([name]) => isPodLevel(name)),
  );
}

/** A Pod gets these, and a template does not. */
export const defaultPod: Defaulter = (pod, at) => {
  const [spec, here] = [structIn(pod, 'spec'), at?.into('spec')];
  fill(spec, { enableServiceLinks: true }, here);
  if (Number(spec['terminationGracePeriodSeconds']) < 0) spec['terminationGracePeriodSeconds'] = 1;
  for (const list of ['containers', 'initContainers'])
    structsIn(spec[list]).forEach((container, index) =>
      defaultContainer(container, spec['hostNetwork'] === true, here?.into(list, index)),
    );
  defaultBudget(spec, here?.into('resources'));
};
