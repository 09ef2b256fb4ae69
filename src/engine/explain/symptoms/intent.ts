import { directiveOf } from '../../strategic/directives.ts';
import { jsonEqual } from '../../value/json.ts';
import { stringAt } from '../../value/path.ts';
import { isContainer, isPresent } from '../evidence/values.ts';
import { perSurvey, type CaseField, type Survey } from '../survey.ts';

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

const testsAnything = perSurvey(({ run }) => run.decisions.some(({ rule }) => rule === 'test'));
const movesAnything = perSurvey(({ run }) => run.decisions.some(({ rule }) => rule === 'move'));

/** Whether a patch of the user's own says in so many words what becomes of the field. */
export function isSpelledOut(survey: Survey, field: CaseField): boolean {
  if (!survey.isOwnPatch) return false;
  const retainer = field.parent && survey.decisionAt(field.parent, 'retain-keys');
  // Unless Modified says otherwise and no `test` vouches for it, the item at an operation's position is the one meant.
  const isSure = survey.isPatchAlone || testsAnything(survey);
  const isReached = (holder: CaseField) =>
    isSure && operationAt(survey, holder) !== undefined && !isContainer(holder.values.result);
  return (
    field.lineage.some(isReached) ||
    retainer?.removed?.includes(field.selector as string) === true ||
    survey.decisionOver(field, 'remove', 'patch-delete', 'patch-replace', 'delete-from-primitive-list') !==
      undefined ||
    (field.values.result === undefined && movesAnything(survey)) ||
    (!isContainer(field.values.result) && survey.decisionAt(field, 'set', 'copy', 'move') !== undefined)
  );
}

export function wishFor(survey: Survey, field: CaseField): Wish {
  const { was, wants } = field.values;
  if (isPresent(wants)) return jsonEqual(was, wants) ? 'repeat' : 'set';
  if (wants === null) return 'remove';
  if (!isPresent(was)) return 'none';
  // A patch alone has no Modified: what goes without being named was not wished away.
  if (survey.isPatchAlone) return isSpelledOut(survey, field) ? 'remove' : 'none';
  return 'omit';
}

/** The operation of a JSON Patch of the user's own that writes or removes this very field. */
export function operationAt(
  survey: Survey,
  field: CaseField,
): { index: number; op: string | undefined } | undefined {
  const index = survey.decisionAt(field, 'replace-list', 'replace-map', 'set', 'remove', 'by-index')
    ?.patchPath?.[0];
  return typeof index === 'number' && survey.isOwnPatch
    ? { index, op: stringAt(survey.run.input.patch, [index, 'op']) }
    : undefined;
}
