import { directiveOf } from '../../strategic/directives.ts';
import { jsonEqual } from '../../value/json.ts';
import { stringAt } from '../../value/path.ts';
import { isContainer, isPresent } from '../facts/values.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';

/** What the user wants for a field. */
export type Wish =
  /** It was changed. */
  | 'set'
  /** It is written as it was. */
  | 'repeat'
  /** It was there, and is now left out. */
  | 'omit'
  /** A `null` or a directive names it, whatever it holds. */
  | 'remove'
  | 'none';

export const isDirective = ({ selector }: CaseField): boolean =>
  typeof selector === 'string' && directiveOf(selector) !== undefined;

const testsAnything = perAnalysis(({ run }) => run.decisions.some(({ rule }) => rule === 'test'));
const movesAnything = perAnalysis(({ run }) => run.decisions.some(({ rule }) => rule === 'move'));

/** Whether a patch of the user's own says in so many words what becomes of the field. */
export function isSpelledOut(analysis: Analysis, field: CaseField): boolean {
  if (!analysis.isOwnPatch) return false;
  const retainer = field.parent && analysis.decisionAt(field.parent, 'retain-keys');
  // Unless Modified says otherwise and no `test` vouches for it, the item at an operation's position is the one meant.
  const isSure = analysis.isPatchAlone || testsAnything(analysis);
  const isReached = (holder: CaseField) =>
    isSure && operationAt(analysis, holder) !== undefined && !isContainer(holder.values.result);
  return (
    field.lineage.some(isReached) ||
    retainer?.removed?.includes(field.selector as string) === true ||
    analysis.decisionOver(field, 'remove', 'patch-delete', 'patch-replace', 'delete-from-primitive-list') !==
      undefined ||
    (field.values.result === undefined && movesAnything(analysis)) ||
    (!isContainer(field.values.result) && analysis.decisionAt(field, 'set', 'copy', 'move') !== undefined)
  );
}

export function wishFor(analysis: Analysis, field: CaseField): Wish {
  const { was, wants } = field.values;
  if (isPresent(wants)) return jsonEqual(was, wants) ? 'repeat' : 'set';
  if (wants === null) return 'remove';
  if (!isPresent(was)) return 'none';
  // A patch alone has no Modified: what goes without being named was not wished away.
  if (analysis.isPatchAlone) return isSpelledOut(analysis, field) ? 'remove' : 'none';
  return 'omit';
}

/** The operation of a JSON Patch of the user's own that writes or removes this very field. */
export function operationAt(
  analysis: Analysis,
  field: CaseField,
): { index: number; op: string | undefined } | undefined {
  const index = analysis.decisionAt(field, 'replace-list', 'replace-map', 'set', 'remove', 'by-index')
    ?.patchPath?.[0];
  return typeof index === 'number' && analysis.isOwnPatch
    ? { index, op: stringAt(analysis.run.input.patch, [index, 'op']) }
    : undefined;
}
