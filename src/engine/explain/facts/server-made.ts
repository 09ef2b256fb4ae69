import { withoutDefaults } from '../../case/defaults.ts';
import { decodeObject } from '../../server/hold.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { childAt } from '../../value/path.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';
import { isFilledIn } from './filled-in.ts';
import { isHollow } from './values.ts';

function decoded({ run: { type, verdict } }: Analysis, document: Json | undefined): Json | undefined {
  if (!type || !verdict || !isObject(document)) return document;
  const object = attempt(() => decodeObject(document, type));
  return object instanceof PatchError ? document : object;
}

/** Documents that have the items of one side at the same positions. */
const FORMS = {
  was: perAnalysis((analysis) => decoded(analysis, analysis.root.values.was)),
  wants: perAnalysis((analysis) => decoded(analysis, analysis.root.values.wants)),
  before: perAnalysis(({ run: { type, verdict, before } }) =>
    type && verdict && isObject(before) ? withoutDefaults(before, type) : before,
  ),
};

function formAt(analysis: Analysis, field: CaseField, side: keyof typeof FORMS): Json | undefined {
  if (!field.parent) return FORMS[side](analysis);
  const step = typeof field.selector === 'string' ? field.selector : field.indexIn(side);
  return step === undefined ? undefined : childAt(formAt(analysis, field.parent, side), step);
}

/** The field as the server would store it from Original or Modified alone: respelt, defaulted or dropped. */
export const storedForm = (analysis: Analysis, field: CaseField, side: 'was' | 'wants') =>
  formAt(analysis, field, side);

/** Whether Live's value is what the server would have given the field anyway. */
export function isAtDefault(analysis: Analysis, field: CaseField): boolean {
  const isImplied = (side: 'was' | 'wants') =>
    field.values[side] === undefined && jsonEqual(storedForm(analysis, field, side), field.values.before);
  return (
    analysis.run.verdict !== undefined &&
    field.values.before !== undefined &&
    (isImplied('wants') || isImplied('was') || (!field.isItem && isHollow(formAt(analysis, field, 'before'))))
  );
}

/** Whether Live's value is a default, or something else that the cluster gave it. */
export const isServerMade = (analysis: Analysis, field: CaseField): boolean =>
  isFilledIn(analysis, field) || isAtDefault(analysis, field);
