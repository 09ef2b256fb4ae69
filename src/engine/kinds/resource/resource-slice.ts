import { checkLength, checkUnchanged, checkUnique } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { checkNodeSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';
import { checkAttributeName, checkPoolName } from './rules/devices.ts';
import { withoutGated } from '../shared/gates.ts';
import { checkDriverName } from '../../pods/volume-sources.ts';

const GATED = [
  'spec.perDeviceNodeSelection',
  'spec.sharedCounters',
  'spec.devices.*.capacity.*.requestPolicy',
  ...'consumesCounters nodeName nodeSelector allNodes taints bindsToNode bindingConditions bindingFailureConditions allowMultipleAllocations'
    .split(' ')
    .map((name) => `spec.devices.*.${name}`),
];
const SEMANTIC_VERSION = /^(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;

function checkReach(spec: Field): void {
  const [name, selector, all] = spec.fields('nodeName', 'nodeSelector', 'allNodes');
  if (name.value === '') name.invalid('must be either unset or set to a non-empty string');
  if (all.value === false) all.invalid('must be either unset or set to true');
  checkNodeSelector(selector);
  const terms = selector.at('nodeSelectorTerms');
  if (selector.isSet && terms.items().length !== 1)
    terms.invalid('must have exactly one node selector term', terms.value ?? null);
  const chosen = ['nodeName', 'nodeSelector', 'allNodes']
    .filter((way) => spec.at(way).value)
    .map((way) => `\`${way}\``);
  const oneOf = 'exactly one of `nodeName`, `nodeSelector`, `allNodes`, `perDeviceNodeSelection` is required';
  if (chosen.length === 0) spec.required(oneOf);
  if (chosen.length > 1) spec.invalid(`${oneOf}, but multiple fields are set`, `{${chosen.join(', ')}}`);
}

function checkAttribute(attribute: Field): void {
  const version = attribute.at('version');
  if (version.isSet && !SEMANTIC_VERSION.test(version.text))
    version.invalid('must be a string compatible with semver.org spec 2.0.0');
  checkLength(version, 64);
  if (attribute.keys().length === 0) attribute.required('exactly one value must be specified');
  if (attribute.keys().length > 1) attribute.invalid('exactly one value must be specified');
}

export const model: KindModel = {
  validate({ root }) {
    const spec = root.at('spec');
    checkDriverName(spec.at('driver'));
    checkPoolName(spec.at('pool', 'name'));
    for (const kept of [spec.at('driver'), spec.at('pool', 'name'), spec.at('nodeName')])
      checkUnchanged(kept);
    checkReach(spec);
    checkUnique(spec.at('devices').inEach('name'));
    for (const device of spec.itemsAt('devices')) {
      const attributes = device.at('attributes');
      for (const map of [attributes, device.at('capacity')])
        for (const name of map.keys()) checkAttributeName(map.key(name).holding(name));
      for (const name of attributes.keys()) checkAttribute(attributes.key(name));
    }
  },
  prepare: (slice, old, at) => withoutGated(slice, old, GATED, at),
  generationFollows: [['spec']],
  countsDropped: true,
};
