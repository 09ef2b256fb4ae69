import {
  checkAtLeast,
  checkBetween,
  checkFormat,
  checkOneOf,
  keepable,
  need,
  repeatsIn,
} from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';
import { dnsLabel, qualifiedName } from '../../../validation/formats.ts';
import { checkLabelSelector, checkNodeSelector, checkNodeTerm } from '../../../validation/selectors.ts';
import { listAt, type Path } from '../../../value/path.ts';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

const checkWeight = (term: Field) => checkBetween(term.at('weight'), 1, 100, 'must be in the range 1-100');

/** The terms of a pod's affinity and anti-affinity to other pods. */
export const podTermsOf = (spec: Field): Field[] =>
  ['podAffinity', 'podAntiAffinity'].flatMap((side) => [
    ...spec.at('affinity', side, REQUIRED).items(),
    ...spec
      .at('affinity', side, PREFERRED)
      .items()
      .map((weighted) => weighted.at('podAffinityTerm')),
  ]);

export const nodeTermsOf = (spec: Field): Field[] => [
  ...spec.at('affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms').items(),
  ...spec
    .at('affinity', 'nodeAffinity', PREFERRED)
    .items()
    .map((weighted) => weighted.at('preference')),
];

function checkLabelKeys(keys: Field, selector: Field): void {
  if (keys.isSet && !selector.isSet) keys.forbidden('must not be specified when labelSelector is not set');
  else for (const key of keys.items()) checkFormat(key, qualifiedName);
}

/** A Pod's create adds each key to the selector, so a key that the user put there too is then there twice. */
function checkNotSelected(holder: Field): void {
  const [keys, selector] = [holder.at('matchLabelKeys').items(), holder.at('labelSelector')];
  const seen = new Set(selector.at('matchLabels').keys());
  for (const { text } of selector
    .at('matchExpressions')
    .items()
    .map((requirement) => requirement.at('key'))) {
    const index = keys.findLastIndex((key) => key.text === text);
    if (seen.has(text))
      keys[index]?.calledAs(holder, index).invalid('exists in both matchLabelKeys and labelSelector');
    seen.add(text);
  }
}

function checkPodTerm(term: Field): void {
  const [selector, matched, mismatched] = [
    term.at('labelSelector'),
    term.at('matchLabelKeys'),
    term.at('mismatchLabelKeys'),
  ];
  checkLabelSelector(selector);
  checkLabelSelector(term.at('namespaceSelector'));
  for (const name of term.at('namespaces').items()) checkFormat(name.calledAs(term, 'namespace'), dnsLabel);
  checkLabelKeys(matched, selector);
  checkLabelKeys(mismatched, selector);
  checkNotSelected(term);
  for (const key of matched.items())
    if (listAt(mismatched.value, []).includes(key.text))
      key.invalid('exists in both matchLabelKeys and mismatchLabelKeys');
  need(term.at('topologyKey'), 'can not be empty');
  checkFormat(term.at('topologyKey'), qualifiedName);
}

export function checkAffinity(spec: Field): void {
  const affinity = spec.at('affinity');
  if (!affinity.isSet) return;
  checkNodeSelector(affinity.at('nodeAffinity', REQUIRED));
  for (const weighted of affinity.at('nodeAffinity', PREFERRED).items())
    checkNodeTerm(weighted.at('preference'));
  for (const side of affinity.keys()) affinity.at(side, PREFERRED).items().forEach(checkWeight);
  podTermsOf(spec).forEach(checkPodTerm);
}

export function checkSpread(list: Field): void {
  const pairOf = (constraint: Field) =>
    `{${constraint.at('topologyKey').text}, ${constraint.at('whenUnsatisfiable').text}}`;
  // The server blames the earlier of two.
  for (const constraint of repeatsIn(list.items().toReversed(), pairOf))
    constraint.calledAs(constraint, '{topologyKey, whenUnsatisfiable}').duplicate(pairOf(constraint));
  for (const constraint of list.items()) {
    const [action, domains, selector] = [
      constraint.at('whenUnsatisfiable'),
      constraint.at('minDomains'),
      constraint.at('labelSelector'),
    ];
    checkAtLeast(constraint.at('maxSkew'), 1, 'must be greater than zero');
    need(constraint.at('topologyKey'), 'can not be empty');
    checkOneOf(action, ['DoNotSchedule', 'ScheduleAnyway']);
    checkAtLeast(domains, 1, 'must be greater than zero');
    if (domains.isSet && action.text !== 'DoNotSchedule')
      domains.invalid(`can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${action.text}`);
    for (const policy of ['nodeAffinityPolicy', 'nodeTaintsPolicy'])
      checkOneOf(constraint.at(policy), ['Honor', 'Ignore']);
    keepable(constraint, () => {
      checkLabelKeys(constraint.at('matchLabelKeys'), selector);
      checkNotSelected(constraint);
      checkLabelSelector(selector);
    });
  }
}

/** The place in a pod's spec that frees its node affinity for an update: all of `affinity`, if that holds nothing else. */
export function freeAffinity(spec: Field): Path {
  const affinity = spec.at('affinity');
  const isAlone = [...affinity.keys(), ...Object.keys(affinity.old ?? {})].every(
    (side) => side === 'nodeAffinity',
  );
  return isAlone ? ['affinity'] : ['affinity', 'nodeAffinity'];
}
