import type { Definition } from '../schema/model.ts';
import type { Fault } from '../validation/faults.ts';
import { isUnqualifiedFinalizer } from '../validation/metadata.ts';
import type { Write } from '../validation/field.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { listAt, valueAt } from '../value/path.ts';
import { childrenOf, instancesIn, runtimeOf, type Instance } from './instance.ts';
import { checkRules, hasRules } from './rules.ts';
import { checkEmbedded, repeatsAt } from './structure.ts';
import { NO_FIELD, ValidationResult } from './validation-result.ts';
import { checkValue } from './values.ts';
import { goTypeName, goValue } from '../value/go-text.ts';
import { isInteger } from './scalars.ts';

/** After one of these, or a value of the wrong type, the server runs no CEL rule. */
const BLOCKING = new Set<Fault['type']>(['Required value', 'Unsupported value', 'Too long', 'Too many']);
const RULES_SKIPPED =
  'some validation rules were not checked because the object was invalid; correct the existing errors to complete validation';

function checkNoRepeats(instances: Instance[], { old, faults }: Write): void {
  const [root] = instances;
  const repeated = instances.flatMap(repeatsAt);
  // Repeats that are stored already switch the whole check off.
  const hadRepeats = () =>
    root &&
    old &&
    [...instancesIn({ ...root, value: old })].some((instance) => repeatsAt(instance).length > 0);
  if (repeated.length > 0 && !hadRepeats()) for (const fault of repeated) faults.push(fault);
}

function checkAllRules(instances: Instance[], write: Write, { root }: Definition, hasMisfit: boolean): void {
  if (!hasMisfit && !write.faults.some(({ type }) => BLOCKING.has(type))) {
    const review = { ...write, runtime: runtimeOf(root, write.type.parts) };
    for (const instance of instances) checkRules(instance, review);
  } else if (hasRules(root.written)) {
    write.faults.push({
      path: NO_FIELD,
      address: [],
      type: 'Invalid value',
      value: null,
      detail: RULES_SKIPPED,
    });
    // This shows only if the faults are let pass, as those of a fragment are.
    write.unchecked.push({ reason: "The CRD's CEL rules are not checked, as the object is not whole." });
  }
}

function noteMissingCrd({ object, old, type, unchecked }: Write): void {
  if (!jsonEqual(object, old))
    unchecked.push({
      reason: `The CRD of \`${type.kind}\` is not given, so its fields are not checked, pruned or defaulted.`,
    });
}

const validating =
  (endpoint: 'resource' | 'status') =>
  (write: Write): void => {
    const { definition, scale, parts } = write.type;
    if (!definition) return noteMissingCrd(write);
    const root: Instance = { node: definition.root, value: write.object, old: write.old, field: write.root };
    const top =
      endpoint === 'resource' ? root : childrenOf(root).find(({ field }) => field.address[0] === 'status');
    const result = new ValidationResult(top ?? root, runtimeOf(root.node, parts));
    if (top) checkValue(top, result);
    for (const fault of result.faults) write.faults.push(fault);
    for (const gap of result.unchecked) write.unchecked.push(gap);

    if (endpoint === 'resource') checkScaleField(write, scale?.specReplicas, 'int64');
    checkScaleField(write, scale?.statusReplicas, 'int64');
    checkScaleField(write, definition.labelSelectorPath, 'string');
    const instances = [...instancesIn(root)];
    if (endpoint === 'resource') instances.forEach(checkEmbedded);
    checkNoRepeats(instances, write);
    checkAllRules(instances, write, definition, result.hasMisfit);
    if (definition.storage?.hasWebhook)
      write.unchecked.push({
        reason: `A webhook converts the object to \`${definition.storage.name}\` and back, and may change it.`,
        address: ['apiVersion'],
      });
  };

export const validateCustom = validating('resource');
export const validateCustomStatus = validating('status');

export function warnOfFinalizers({ object, old }: Write): string[] {
  const had = new Set(listAt(old, ['metadata', 'finalizers']));
  const names = new Set(listAt(object, ['metadata', 'finalizers']) as string[]);
  return [...names]
    .filter((name) => !had.has(name) && isUnqualifiedFinalizer(name))
    .sort()
    .map(
      (name) =>
        `metadata.finalizers: "${name}": prefer a domain-qualified finalizer name ${name.includes('.') ? 'including a path (/) ' : ''}to avoid accidental conflicts with other finalizer writers`,
    );
}

const MOST_REPLICAS = 2 ** 31 - 1;

function goTypeOf(value: Json): string {
  if (typeof value === 'number') return isInteger(value) ? 'int64' : 'float64';
  return value === null ? '<nil>' : goTypeName(value);
}

/** The fields that the `scale` subresource shows must suit a Scale, whatever the schema says and whether or not they changed. */
function checkScaleField(
  { object, faults }: Write,
  dotted: string | undefined,
  goType: 'int64' | 'string',
): void {
  const address = dotted?.split('.') ?? [];
  const complain = (value: Json, detail: string) =>
    faults.push({ path: [`.${dotted}`], address, type: 'Invalid value', value, detail });
  for (const depth of address.keys()) {
    const value = valueAt(object, address.slice(0, depth + 1));
    const isLast = depth === address.length - 1;
    if (value === undefined || (!isLast && (value === null || isObject(value)))) continue;
    const [reached, expected] = [address.slice(0, depth + 2).join('.'), isLast ? goType : goTypeOf({})];
    if (goTypeOf(value) !== expected)
      complain(
        goType === 'int64' ? 0 : '',
        `.${reached} accessor error: ${goValue(value)} is of the type ${goTypeOf(value)}, expected ${expected}`,
      );
    else if (goType === 'int64' && Number(value) < 0) complain(value, 'should be a non-negative integer');
    else if (goType === 'int64' && Number(value) > MOST_REPLICAS)
      complain(value, `should be less than or equal to ${MOST_REPLICAS}`);
  }
}
