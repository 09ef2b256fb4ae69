import {
  checkAtLeast,
  checkBetween,
  checkFormat,
  checkFormatIfSet,
  checkOneOf,
  keepable,
  need,
  repeatsIn,
} from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel, labelValue, qualifiedName } from '../validation/formats.ts';
import { checkLabelSelector, checkNodeSelector, checkNodeTerm } from '../validation/selectors.ts';
import { listAt, type Path } from '../value/path.ts';

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

const checkWeight = (term: Field) => checkBetween(term.at('weight'), 1, 100, 'must be in the range 1-100');

/** The terms of a pod's affinity and anti-affinity to other pods. */
export const podTermsOf = (spec: Field): Field[] =>
  ['podAffinity', 'podAntiAffinity'].flatMap((side) => [
    ...spec.itemsAt('affinity', side, REQUIRED),
    ...spec.at('affinity', side, PREFERRED).inEach('podAffinityTerm'),
  ]);

export const nodeTermsOf = (spec: Field): Field[] => [
  ...spec.itemsAt('affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms'),
  ...spec.at('affinity', 'nodeAffinity', PREFERRED).inEach('preference'),
];

function checkLabelKeys(keys: Field, selector: Field): void {
  if (keys.isSet && !selector.isSet) keys.forbidden('must not be specified when labelSelector is not set');
  else for (const key of keys.items()) checkFormat(key, qualifiedName);
}

/** A Pod's create adds each key to the selector, so a key that the user put there too is then there twice. */
function checkNotSelected(holder: Field): void {
  const [keys, selector] = [holder.itemsAt('matchLabelKeys'), holder.at('labelSelector')];
  const seen = new Set(selector.at('matchLabels').keys());
  for (const { text } of selector.at('matchExpressions').inEach('key')) {
    const index = keys.findLastIndex((key) => key.text === text);
    if (seen.has(text))
      keys[index]?.calledAs(holder, index).invalid('exists in both matchLabelKeys and labelSelector');
    seen.add(text);
  }
}

function checkPodTerm(term: Field): void {
  const [selector, matched, mismatched] = term.fields('labelSelector', 'matchLabelKeys', 'mismatchLabelKeys');
  checkLabelSelector(selector);
  checkLabelSelector(term.at('namespaceSelector'));
  for (const name of term.itemsAt('namespaces')) checkFormat(name.calledAs(term, 'namespace'), dnsLabel);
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
  for (const weighted of affinity.itemsAt('nodeAffinity', PREFERRED))
    checkNodeTerm(weighted.at('preference'));
  for (const side of affinity.keys()) affinity.itemsAt(side, PREFERRED).forEach(checkWeight);
  podTermsOf(spec).forEach(checkPodTerm);
}

export function checkSpread(list: Field): void {
  const pairOf = (constraint: Field) =>
    `{${constraint.at('topologyKey').text}, ${constraint.at('whenUnsatisfiable').text}}`;
  // The server blames the earlier of two.
  for (const constraint of repeatsIn(list.items().toReversed(), pairOf))
    constraint.calledAs(constraint, '{topologyKey, whenUnsatisfiable}').duplicate(pairOf(constraint));
  for (const constraint of list.items()) {
    const [action, domains, selector] = constraint.fields('whenUnsatisfiable', 'minDomains', 'labelSelector');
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

const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

export function checkTolerations(list: Field): void {
  for (const toleration of list.items()) {
    const [key, operator, value, effect] = toleration.fields('key', 'operator', 'value', 'effect');
    checkFormatIfSet(key, qualifiedName);
    if (!key.isSet && operator.text !== 'Exists')
      operator.invalid(
        'operator must be Exists when `key` is empty, which means "match all values and all keys"',
      );
    if (toleration.at('tolerationSeconds').isSet && effect.text !== 'NoExecute')
      effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
    checkOneOf(operator, ['Equal', 'Exists']);
    // The server blames the operator for a bad value.
    const problems = (operator.text || 'Equal') === 'Equal' ? labelValue(value.text) : [];
    if (problems.length > 0) value.calledAs(operator).invalid(problems.join(';'));
    if (operator.text === 'Exists' && value.isSet)
      value.calledAs(operator).clashes("value must be empty when `operator` is 'Exists'", [value, operator]);
    checkOneOf(effect, EFFECTS);
  }
}
