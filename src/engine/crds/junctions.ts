import type { JsonObject } from '../value/json.ts';
import type { Instance } from './instance.ts';
import type { ValidationResult } from './validation-result.ts';

const passes = ({ faults }: ValidationResult) => faults.length === 0;
const isOpen = (branch: ValidationResult) => passes(branch) && branch.unchecked.length > 0;
const furthest = (branches: ValidationResult[]) =>
  branches.reduce((best, branch) => (branch.checks > best.checks ? branch : best));

/** Checks `anyOf`, `oneOf`, `allOf` and `not`. Nothing inside them is ratcheted. */
export function checkJunctions(
  instance: Instance,
  result: ValidationResult,
  check: (instance: Instance, result: ValidationResult) => void,
): void {
  const { anyOf = [], oneOf = [], allOf = [], not } = instance.node.keywords;
  const complain = (words: string) =>
    result.unplaced(instance, `${JSON.stringify(result.nameOf(instance))} ${words}`);
  /** Nothing, if a branch that could not be decided leaves the whole open. */
  const attempt = (schemas: JsonObject[]): ValidationResult[] | undefined => {
    const branches = schemas.map((schema) => {
      const branch = result.fresh();
      check({ ...instance, node: instance.node.inner(schema), old: undefined }, branch);
      return branch;
    });
    const open = branches.find(isOpen);
    for (const gap of open?.unchecked ?? []) result.unchecked.push(gap);
    return open || branches.length === 0 ? undefined : branches;
  };

  const any = attempt(anyOf);
  if (any && !any.some(passes)) complain('must validate at least one schema (anyOf)');
  if (any) result.absorb(any.find(passes) ?? furthest(any));

  const one = attempt(oneOf);
  if (one) {
    const valid = one.filter(passes);
    const found = valid.length > 0 ? `${valid.length} valid alternatives` : 'none valid';
    if (valid.length !== 1) complain(`must validate one and only one schema (oneOf). Found ${found}`);
    if (valid.length < 2) result.absorb(valid[0] ?? furthest(one));
  }

  const all = allOf.flatMap((schema) => attempt([schema]) ?? []);
  for (const branch of all) result.absorb(branch);
  if (!all.every(passes))
    complain(`must validate all the schemas (allOf)${all.some(passes) ? '' : '. None validated'}`);

  if (not && attempt([not])?.every(passes)) complain('must not validate the schema (not)');
}
