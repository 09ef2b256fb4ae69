import type { Definition } from '../schema/model.ts';
import type { Fault } from '../validation/faults.ts';
import { isUnqualifiedFinalizer } from '../validation/metadata.ts';
import type { Write } from '../validation/write.ts';
import { jsonEqual } from '../value/json.ts';
import { listAt } from '../value/path.ts';
import { Runtime } from './engines.ts';
import { checkRules, hasRules } from './rules.ts';
import { checkScaleField } from './scale.ts';
import { childrenOf, sitesIn, type Site } from './site.ts';
import { checkEmbedded, repeatsAt } from './structure.ts';
import { NO_FIELD, Tally } from './tally.ts';
import { checkValue } from './values.ts';

/** After one of these, or a value of the wrong type, the server runs no CEL rule. */
const BLOCKING = new Set<Fault['type']>(['Required value', 'Unsupported value', 'Too long', 'Too many']);
const RULES_SKIPPED =
  'some validation rules were not checked because the object was invalid; correct the existing errors to complete validation';

function checkNoRepeats(sites: Site[], { old, faults }: Write): void {
  const [root] = sites;
  const repeated = sites.flatMap(repeatsAt);
  // Repeats that are stored already switch the whole check off.
  const hadRepeats = () =>
    root && old && [...sitesIn({ ...root, value: old })].some((site) => repeatsAt(site).length > 0);
  if (repeated.length > 0 && !hadRepeats()) for (const fault of repeated) faults.push(fault);
}

function checkAllRules(sites: Site[], write: Write, { root }: Definition, hasMisfit: boolean): void {
  if (!hasMisfit && !write.faults.some(({ type }) => BLOCKING.has(type))) {
    const review = { ...write, runtime: new Runtime(root, write.type.parts) };
    for (const site of sites) checkRules(site, review);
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
    const root: Site = { node: definition.root, value: write.object, old: write.old, field: write.root };
    const top =
      endpoint === 'resource' ? root : childrenOf(root).find(({ field }) => field.address[0] === 'status');
    const tally = new Tally(top ?? root, new Runtime(root.node, parts));
    if (top) checkValue(top, tally);
    for (const fault of tally.faults) write.faults.push(fault);
    for (const gap of tally.unchecked) write.unchecked.push(gap);

    if (endpoint === 'resource') checkScaleField(write, scale?.specReplicas, 'int64');
    checkScaleField(write, scale?.statusReplicas, 'int64');
    checkScaleField(write, definition.labelSelectorPath, 'string');
    const sites = [...sitesIn(root)];
    if (endpoint === 'resource') sites.forEach(checkEmbedded);
    checkNoRepeats(sites, write);
    checkAllRules(sites, write, definition, tally.hasMisfit);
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
