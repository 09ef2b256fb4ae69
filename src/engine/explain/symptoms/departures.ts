import { applyKeys } from '../../schema/merging.ts';
import { locate } from '../../value/address.ts';
import { jsonEqual } from '../../value/json.ts';
import { isAllocated, isFilledIn } from '../evidence/filled-in.ts';
import { wasClaimed } from '../evidence/gitops.ts';
import { isNoise, writtenParts } from '../evidence/noise.ts';
import { withRenamesJoined } from '../evidence/renames.ts';
import { isAtDefault, isServerMade, storedForm } from '../evidence/server-made.ts';
import { isBlank, isContainer, isHollow, isPresent } from '../evidence/values.ts';
import type { CaseField, Survey } from '../survey.ts';
import { isDirective, isSpelledOut, operationAt, wishFor, type Wish } from './intent.ts';
import type { Departure } from './symptom.ts';

type Found = { is: Departure; field: CaseField }[];
type Check = (survey: Survey, field: CaseField) => Found;

const within: Check = (survey, field) => {
  const canRename = !survey.isPatchAlone || survey.patchType === 'json-patch';
  const parts = canRename ? withRenamesJoined(field, 'was', 'wants') : field.children;
  return parts.flatMap((part) => departuresAt(survey, part));
};

const isRespelt = (survey: Survey, field: CaseField) =>
  (field.schema?.format === 'quantity' || survey.decisionAt(field, 'canonicalize') !== undefined) &&
  jsonEqual(storedForm(survey, field, 'wants'), field.values.result);

/** A value that you asked for should be the one stored. */
const checkSet: Check = (survey, field) => {
  const { was, wants, before, result } = field.values;
  const isChangeInside =
    isContainer(was) && isContainer(wants) && before === undefined && !survey.isDeclarative;
  if (isDirective(field)) return [];
  if (survey.decisionAt(field, 'drop-unknown')) return [{ is: 'not-applied', field }];
  if (isChangeInside && field.isItem) return result === undefined ? [] : [{ is: 'lost', field }];
  if (isChangeInside || (isContainer(wants) && isContainer(result))) return within(survey, field);
  if (jsonEqual(wants, result)) return [];
  if (!isBlank(wants)) return [{ is: isRespelt(survey, field) ? 'respelt' : 'not-applied', field }];
  if (result === undefined) return isContainer(wants) && before !== undefined ? within(survey, field) : [];
  return isBlank(result) ? [] : [{ is: 'not-applied', field }];
};

/** Whether it is the request that changes the field, and not the server after it. */
const isOverwritten = (survey: Survey, field: CaseField) =>
  survey.run.request?.method === 'PUT' ||
  field.lineage.some(({ isRenamed }) => isRenamed) ||
  (survey.sweepOver(field) ?? survey.decisionOver(field, 'duplicate-merge-key')) !== undefined;

/** In a timeline we know whether it was the writer's own last write that left the field out. */
function isRemovedSince({ run: { before, history } }: Survey, { address }: CaseField): boolean {
  const own = history?.afterOwnWrite;
  return before !== null && (own === undefined || locate(own, address) !== undefined);
}

/** A value that you did not change should stay as Live has it. */
const checkRepeated: Check = (survey, field) => {
  const { wants, before, result } = field.values;
  const asked = () => (survey.isDeclarative ? checkSet(survey, field) : []);
  if (before === undefined)
    return result !== undefined && !isBlank(wants) && isRemovedSince(survey, field)
      ? [{ is: 'lost', field }]
      : asked();
  if (isContainer(wants) && isContainer(result ?? before) && (result !== undefined || isBlank(wants)))
    return within(survey, field);
  if (jsonEqual(before, result) || (result === undefined && survey.isDeclarative && !isBlank(wants)))
    return asked();
  // A new type of Service, for one, has no use for what the server gave the old.
  const isServersOwn = !survey.isDeclarative && !isOverwritten(survey, field);
  return isServersOwn || isSpelledOut(survey, field) ? [] : [{ is: 'lost', field }];
};

/** What you removed should be gone, or else be what the server makes by itself. */
const checkGone: Check = (survey, field) => {
  const { was, wants, before, result } = field.values;
  // Only in a Kubernetes object does `null` mean absent.
  if (result === undefined) return wants === null && !survey.run.type ? [{ is: 'not-applied', field }] : [];
  if (isHollow(result)) return [];
  const isUnchanged = jsonEqual(before, result);
  // In a manifest such a field is merely left out. A patch that is written by hand means it.
  const isMeant = survey.isPatchAlone && isAllocated(survey, field);
  if (isUnchanged && isServerMade(survey, field) && !isMeant) return [];
  if (isContainer(result) && !field.isItem && isContainer(was)) return within(survey, field);
  if (!isUnchanged && survey.decisionOver(field, 'default', 'allocate'))
    return before === undefined ? [] : [{ is: 'reset', field }];
  return before === undefined || isBlank(result) ? [] : [{ is: 'left-behind', field }];
};

/** Leaving out your last label sends `labels: null`, which takes everyone else's too. */
const othersEntriesIn: Check = (survey, field) =>
  field.children.flatMap((child): Found => {
    if (child.values.was !== undefined) return child.isItem ? [] : othersEntriesIn(survey, child);
    return field.schema?.properties
      ? []
      : writtenParts(survey, child).map((part) => ({ is: 'lost', field: part }));
  });

const checkOmitted: Check = (survey, field) =>
  field.values.result === undefined && !field.isItem && !isSpelledOut(survey, field)
    ? othersEntriesIn(survey, field)
    : checkGone(survey, field);

/** Nobody shares `args` or `command`: to send a new one is to mean that the old one goes. */
const isPartOfOneValue = (survey: Survey, { isItem, parent, values }: CaseField) =>
  isItem &&
  parent &&
  survey.run.type?.origin === 'built-in' &&
  !applyKeys(parent.schema) &&
  !isContainer(values.before) &&
  operationAt(survey, parent)?.op !== 'add';

/** What you never mentioned should stay as Live has it. */
const checkUnmentioned: Check = (survey, field) => {
  const { before, result } = field.values;
  const { original, input } = survey.run;
  const isPutBack = survey.isPatchAlone && field.isItem && before !== undefined && result !== undefined;
  if (isPutBack) return checkGone(survey, field);
  if (before === undefined || jsonEqual(before, result) || isSpelledOut(survey, field)) return [];
  if (isContainer(before) && isContainer(result)) return within(survey, field);
  if (survey.isPatchAlone && isPartOfOneValue(survey, field)) return [];
  const cleared =
    field.parent &&
    survey.decisionAt(field.parent, 'retain-keys')?.removed?.includes(field.selector as string);
  const sweep = survey.sweepOver(field)?.decision;
  // With no Original, what your manager stops naming is the only sign of what you removed.
  const isMeant =
    sweep?.rule === 'prune' && (original === undefined || input.asStored) && !wasClaimed(survey, field);
  if (
    !isOverwritten(survey, field) ||
    isMeant ||
    cleared ||
    isFilledIn(survey, field) ||
    isAtDefault(survey, field)
  )
    return [];
  return writtenParts(survey, field).map((part) => ({ is: 'lost', field: part }));
};

const CHECKS: Record<Wish, Check> = {
  set: checkSet,
  repeat: checkRepeated,
  omit: checkOmitted,
  remove: checkGone,
  none: checkUnmentioned,
};

/** A Secret's `stringData` is stored under `data`, and stays there. */
const checkStringData: Check = (survey, field) =>
  field.children.flatMap(({ selector, values: { was, wants } }): Found => {
    const stored = survey.root.find(['data', selector], 'result');
    const stays = stored?.values.result !== undefined && stored.values.wants === undefined;
    return stays && isPresent(was) && !isPresent(wants) ? [{ is: 'left-behind', field: stored }] : [];
  });

function departuresAt(survey: Survey, field: CaseField): Found {
  const { was, wants, before, result } = field.values;
  const isSettled =
    jsonEqual(before, result) &&
    (jsonEqual(wants, result) || (!survey.isDeclarative && jsonEqual(was, wants)));
  if (isSettled || isNoise(survey, field)) return [];
  if (survey.movesStringData && field.parent === survey.root && field.selector === 'stringData')
    return checkStringData(survey, field);
  const isOverridden =
    survey.movesStringData &&
    field.parent?.selector === 'data' &&
    isPresent(survey.root.find(['stringData', field.selector], 'wants')?.values.wants) &&
    jsonEqual(storedForm(survey, field, 'wants'), result);
  if (isOverridden && wishFor(survey, field) !== 'set') return [];
  return CHECKS[wishFor(survey, field)](survey, field);
}

/** Where what is stored departs from what was meant. */
export const departuresOf = (survey: Survey): Found => within(survey, survey.root);
