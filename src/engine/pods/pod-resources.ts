import { amountOf, sumOf } from '../decode/quantity.ts';
import type { Field } from '../validation/field.ts';
import type { Json } from '../value/json.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import { checkClaimUses, checkResources, isHugePages, resourceName } from './resources.ts';

export const isPodLevel = (name: string): boolean => name === 'cpu' || name === 'memory' || isHugePages(name);

/** What the containers need at their peak: an init container runs alone, but for the sidecars that started before it. */
export function totalOf(spec: Json | undefined, side: 'requests' | 'limits', name: string): string {
  const amount = (container: Json) => stringAt(container, ['resources', side, name]) ?? '0';
  const sidecars: string[] = [];
  const peaks = listAt(spec, ['initContainers']).map((container) => {
    const peak = sumOf([amount(container), ...sidecars]);
    if (stringAt(container, ['restartPolicy']) === 'Always') sidecars.push(amount(container));
    return peak;
  });
  const running = sumOf([...listAt(spec, ['containers']).map(amount), ...sidecars]);
  return peaks.reduce((most, peak) => (amountOf(peak) > amountOf(most) ? peak : most), running);
}

export const resourcesNamedIn = (spec: Json | undefined, side: 'requests' | 'limits'): string[] => [
  ...new Set(
    [...listAt(spec, ['containers']), ...listAt(spec, ['initContainers'])].flatMap((container) =>
      Object.keys(objectAt(container, ['resources', side]) ?? {}),
    ),
  ),
];

/** `spec.resources` is a budget for all the containers. */
export function checkPodResources(spec: Field): void {
  const resources = spec.at('resources');
  if (!resources.isSet || spec.at('os', 'name').text === 'windows') return;
  const [requests, limits] = [resources.at('requests'), resources.at('limits')];
  if (resources.at('claims').isSet)
    resources.at('claims').forbidden('claims may not be set for Resources at pod-level');
  checkResources(resources, resourceName);
  checkClaimUses(resources.at('claims'), spec);
  for (const list of [limits, requests]) {
    for (const name of list.keys()) {
      const amount = list.key(name);
      if (!isPodLevel(name) && resourceName(name).length === 0)
        amount.unsupported(['cpu', 'hugepages-', 'memory'], name);
      const side = list === requests ? 'requests' : 'limits';
      const total = totalOf(spec.value, side, name);
      const isBudgeted =
        (list === requests || isHugePages(name)) && resourcesNamedIn(spec.value, side).includes(name);
      if (isBudgeted && amountOf(total) > amountOf(amount.value))
        amount.invalid(`must be greater than or equal to aggregate container ${side} of ${total}`);
    }
  }
  spec.itemsAt('containers').forEach((container, index) => {
    for (const name of limits.keys()) {
      const limit = container
        .at('resources', 'limits', name)
        .calledAs(resources, 'containers', index, `[${name}]`, 'limits');
      if (limit.isSet && amountOf(limit.value) > amountOf(limits.at(name).value))
        limit.invalid(`must be less than or equal to pod limits of ${limits.at(name).text}`);
    }
  });
}
