import { fill, structIn, type Defaulter } from '../../decode/fill.ts';
import {
  checkNotNegative,
  invalidValue,
  required,
  unsupported,
  type Fault,
} from '../../validation/faults.ts';
import { getKey, hasKeys, type Json, type JsonObject } from '../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../../value/path.ts';
import { checkPodSpec } from './pod-spec.ts';
import { templateWarnings } from './pod-warnings.ts';

export const SELECTOR = ['spec', 'selector'];
export const TEMPLATE = ['spec', 'template'];
const LABELS = [...TEMPLATE, 'metadata', 'labels'];

function selects(selector: JsonObject, labels: JsonObject): boolean {
  const holds = (expression: Json) => {
    const [value, operator] = [
      getKey(labels, stringAt(expression, ['key']) ?? ''),
      stringAt(expression, ['operator']),
    ];
    const isListed = value !== undefined && listAt(expression, ['values']).includes(value);
    return operator === 'In'
      ? isListed
      : operator === 'NotIn'
        ? !isListed
        : (operator === 'Exists') === (value !== undefined);
  };
  const matchLabels = Object.entries(objectAt(selector, ['matchLabels']) ?? {});
  return (
    matchLabels.every(([key, value]) => getKey(labels, key) === value) &&
    listAt(selector, ['matchExpressions']).every(holds)
  );
}

export function checkSelector(object: JsonObject, faults: Fault[], noun?: string): void {
  const [selector, labels] = [objectAt(object, SELECTOR), objectAt(object, LABELS)];
  if (!selector && noun !== 'daemonset') faults.push(required(SELECTOR));
  if (selector && noun && !hasKeys(selector))
    faults.push(invalidValue(SELECTOR, selector, `empty selector is invalid for ${noun}`));
  if (!selector || !selects(selector, labels ?? {}))
    faults.push(invalidValue(LABELS, labels ?? null, '`selector` does not match template `labels`'));
}

export function checkController(object: JsonObject, noun: string, faults: Fault[]): void {
  checkNotNegative(object, ['spec', 'replicas'], faults);
  checkSelector(object, faults, noun);
  const claims = listAt(object, ['spec', 'volumeClaimTemplates']).map((claim) =>
    valueAt(claim, ['metadata', 'name']),
  );
  checkPodSpec(object, [...TEMPLATE, 'spec'], faults, claims);
  const policy = [...TEMPLATE, 'spec', 'restartPolicy'];
  if (valueAt(object, policy) !== 'Always')
    faults.push(unsupported(policy, valueAt(object, policy) ?? '', ['Always']));
}

export function checkJobTemplate(object: JsonObject, path: Path, faults: Fault[]): void {
  checkPodSpec(object, path, faults);
  if (valueAt(object, [...path, 'restartPolicy']) === 'Always')
    faults.push(required([...path, 'restartPolicy'], 'valid values: "OnFailure", "Never"'));
}

export const rollingStrategy =
  (defaults: Record<string, string | number>): Defaulter =>
  (strategy, at) => {
    fill(strategy, { type: 'RollingUpdate' }, at);
    if (strategy['type'] !== 'RollingUpdate') return;
    fill(strategy, { rollingUpdate: {} }, at);
    fill(structIn(strategy, 'rollingUpdate'), defaults, at?.into('rollingUpdate'));
  };

export const warnOfTemplate = templateWarnings(TEMPLATE);
