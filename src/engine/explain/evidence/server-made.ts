import { withoutDefaults } from '../../case/defaults.ts';
import { decodeObject } from '../../server/decode.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { childAt } from '../../value/path.ts';
import { perSurvey, type CaseField, type Survey } from '../survey.ts';
import { isFilledIn } from './filled-in.ts';
import { isHollow } from './values.ts';

function decoded({ run: { type, verdict } }: Survey, document: Json | undefined): Json | undefined {
  if (!type || !verdict || !isObject(document)) return document;
  const object = attempt(() => decodeObject(document, type).object);
  return object instanceof PatchError ? document : object;
}

/** Documents that have the items of one side at the same positions. */
const FORMS = {
  was: perSurvey((survey) => decoded(survey, survey.root.values.was)),
  wants: perSurvey((survey) => decoded(survey, survey.root.values.wants)),
  before: perSurvey(({ run: { type, verdict, before } }) =>
    type && verdict && isObject(before) ? withoutDefaults(before, type) : before,
  ),
};

function formAt(survey: Survey, field: CaseField, side: keyof typeof FORMS): Json | undefined {
  if (!field.parent) return FORMS[side](survey);
  const step = typeof field.selector === 'string' ? field.selector : field.indexIn(side);
  return step === undefined ? undefined : childAt(formAt(survey, field.parent, side), step);
}

/** The field as the server would store it from Original or Modified alone: respelt, defaulted or dropped. */
export const storedForm = (survey: Survey, field: CaseField, side: 'was' | 'wants') =>
  formAt(survey, field, side);

/** Whether Live's value is what the server would have given the field anyway. */
export function isAtDefault(survey: Survey, field: CaseField): boolean {
  const isImplied = (side: 'was' | 'wants') =>
    field.values[side] === undefined && jsonEqual(storedForm(survey, field, side), field.values.before);
  return (
    survey.run.verdict !== undefined &&
    field.values.before !== undefined &&
    (isImplied('wants') || isImplied('was') || (!field.isItem && isHollow(formAt(survey, field, 'before'))))
  );
}

/** Whether Live's value is a default, or something else that the cluster gave it. */
export const isServerMade = (survey: Survey, field: CaseField): boolean =>
  isFilledIn(survey, field) || isAtDefault(survey, field);
