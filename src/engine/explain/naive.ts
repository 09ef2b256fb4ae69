import { essence } from '../case/versions.ts';
import type { StepResult } from '../timeline/types.ts';
import { formatAddress } from '../value/path.ts';
import { jsonEqual } from '../value/json.ts';
import type { Rule } from '../value/trace.ts';
import { code, nameOf } from './wording.ts';

export interface Divergence {
  /** Counted from 0. */
  step: number;
  title: string;
  message: string;
}

const isAccepted = ({ code: status }: StepResult) => status >= 200 && status < 300;
const valuesOf = ({ object }: StepResult) => object && essence(object);

function why(real: StepResult, naive: StepResult): Omit<Divergence, 'step'> {
  const decided = (result: StepResult, ...rules: Rule[]) =>
    result.decisions?.filter(({ stage, rule }) => stage === 'patch' && rules.includes(rule)) ?? [];
  if (real.before === null && isAccepted(real))
    return {
      title: 'No create',
      message: 'A real apply creates the object. A patch needs one to exist, so the fake answers 404.',
    };
  const [conflict] = real.conflicts ?? [];
  if (conflict)
    return {
      title: 'No conflicts',
      message: `A real apply is refused, because ${code(conflict.manager)} owns ${nameOf(conflict)}. The fake knows no owners and overwrites it.`,
    };
  const [pruned] = decided(real, 'prune');
  if (pruned)
    return {
      title: 'No pruning',
      message: `A real apply removes ${nameOf(pruned)}, which its manager stopped naming. To a patch, what is left out stays.`,
    };
  const keyed = new Map(
    decided(real, 'add-item', 'merge-item').map(({ address, mergeKey }) => [
      formatAddress(address.slice(0, -1)),
      mergeKey,
    ]),
  );
  const list = decided(naive, 'replace-list', 'add-item', 'merge-item')
    .map(({ rule, address, mergeKey }) => ({
      rule,
      mergeKey,
      address: rule === 'replace-list' ? address : address.slice(0, -1),
    }))
    .find(
      ({ rule, address, mergeKey }) =>
        keyed.has(formatAddress(address)) &&
        (rule === 'replace-list' || keyed.get(formatAddress(address)) !== mergeKey),
    );
  if (list) {
    const fake =
      list.rule === 'replace-list' ? 'replaces the list whole' : `goes by ${code(list.mergeKey)} alone`;
    return {
      title: 'Different list keys',
      message: `A real apply tells the items of ${nameOf(list)} apart by ${code(keyed.get(formatAddress(list.address)) ?? 'value')}. The fake ${fake}.`,
    };
  }
  return {
    title: 'Another algorithm',
    message:
      isAccepted(real) === isAccepted(naive)
        ? 'The two merge or order the same input differently.'
        : `A real server answers ${real.code}, and the fake ${naive.code}.`,
  };
}

/** The first step at which a fake client that sends applies as patches parts from a real server. Both runs need their trace. */
export function findDivergence(
  real: readonly StepResult[],
  naive: readonly StepResult[],
): Divergence | undefined {
  for (const [step, truth] of real.entries()) {
    const fake = naive[step];
    if (fake && (isAccepted(truth) !== isAccepted(fake) || !jsonEqual(valuesOf(truth), valuesOf(fake))))
      return { step, ...why(truth, fake) };
  }
  return undefined;
}
