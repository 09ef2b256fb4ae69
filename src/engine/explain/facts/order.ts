import { jsonEqual } from '../../value/json.ts';
import { stringAt, withValueAt } from '../../value/path.ts';
import type { Observation } from '../causes/cause.ts';
import { patchTowards } from '../fixes/edits.ts';
import type { CaseField, Side, Analysis } from '../analysis.ts';
import { whyOrderMoves } from '../fitting.ts';
import { code, nameOf } from '../wording.ts';

export const itemName = (item: CaseField): string => stringAt(item.values.result, ['name']) ?? '';

/** Undefined unless that side has both. */
export function precedes(a: CaseField, b: CaseField, side: Side): boolean | undefined {
  const [i, j] = [a.indexIn(side), b.indexIn(side)];
  return i === undefined || j === undefined ? undefined : i < j;
}

export const storedItems = (list: CaseField): CaseField[] =>
  list.children
    .filter(({ values }) => values.result !== undefined)
    .sort((a, b) => (a.indexIn('result') ?? 0) - (b.indexIn('result') ?? 0));

/** The lists of this name that an accepted request changes. */
export function changedLists(analysis: Analysis, name: string, field = analysis.root): CaseField[] {
  const { before, result } = field.values;
  if (!analysis.run.type || typeof result !== 'object' || before === undefined || jsonEqual(before, result))
    return [];
  return Array.isArray(result) && field.selector === name
    ? [field]
    : field.children.flatMap((child) => changedLists(analysis, name, child));
}

/** Reports that `early` stands before `late`, where it should come after. */
export function outOfOrder(
  analysis: Analysis,
  list: CaseField,
  [early, late]: [CaseField, CaseField],
  effect: string,
): Observation {
  const reordered = () => {
    const order = storedItems(list).flatMap((item) =>
      item === early ? [] : item === late ? [late, early] : [item],
    );
    return withValueAt(
      analysis.run.after,
      list.pathIn('result') ?? [],
      order.map(({ values }) => values.result ?? null),
    );
  };
  return {
    kind: 'reordered',
    severity: 'warning',
    fields: [early, late],
    title: `${code(itemName(early))} precedes ${code(itemName(late))} in ${nameOf(list)}`,
    message: effect + whyOrderMoves(analysis, list),
    candidates: () => [
      analysis.isOwnPatch ? patchTowards(analysis, 'Set the order in the patch', reordered()) : undefined,
    ],
  };
}
