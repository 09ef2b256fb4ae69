import { applyKeys } from '../../schema/merging.ts';
import { locate } from '../../value/path.ts';
import { jsonEqual } from '../../value/json.ts';
import { isAllocated, isFilledIn } from '../facts/filled-in.ts';
import { wasClaimed } from '../facts/gitops.ts';
import { isNoise, writtenParts } from '../facts/noise.ts';
import { isNullDefaulted, zeroFor } from '../facts/nulls.ts';
import { otherOwners, ownersAt } from '../facts/owners.ts';
import { withRenamesJoined } from '../facts/renames.ts';
import { isAtDefault, isServerMade, storedForm } from '../facts/server-made.ts';
import { isBlank, isContainer, isHollow, isPresent } from '../facts/values.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import { isDirective, isSpelledOut, operationAt, wishFor, type Wish } from './intent.ts';
import type { Departure } from './symptom.ts';

type Found = { is: Departure; field: CaseField }[];
type Check = (analysis: Analysis, field: CaseField) => Found;

const within: Check = (analysis, field) => {
  const canRename = !analysis.isPatchAlone || analysis.patchType === 'json-patch';
  const parts = canRename ? withRenamesJoined(field, 'was', 'wants') : field.children;
  return parts.flatMap((part) => departuresAt(analysis, part));
};

const isRespelt = (analysis: Analysis, field: CaseField) =>
  (field.schema?.format === 'quantity' || analysis.decisionAt(field, 'canonicalize') !== undefined) &&
  jsonEqual(storedForm(analysis, field, 'wants'), field.values.result);

/** A value that you asked for should be the one stored. */
const checkSet: Check = (analysis, field) => {
  const { was, wants, before, result } = field.values;
  const isChangeInside =
    isContainer(was) && isContainer(wants) && before === undefined && !analysis.isDeclarative;
  if (isDirective(field)) return [];
  if (analysis.decisionAt(field, 'drop-unknown', 'drop-gated')) return [{ is: 'not-applied', field }];
  if (isChangeInside && field.isItem) return result === undefined ? [] : [{ is: 'lost', field }];
  if (isChangeInside || (isContainer(wants) && isContainer(result))) return within(analysis, field);
  if (jsonEqual(wants, result)) return [];
  if (!isBlank(wants)) return [{ is: isRespelt(analysis, field) ? 'respelt' : 'not-applied', field }];
  if (result === undefined) return isContainer(wants) && before !== undefined ? within(analysis, field) : [];
  return isBlank(result) ? [] : [{ is: 'not-applied', field }];
};

/** Whether it is the request that changes the field, and not the server after it. */
const isOverwritten = (analysis: Analysis, field: CaseField) =>
  analysis.run.request?.method === 'PUT' ||
  field.lineage.some(({ isRenamed }) => isRenamed) ||
  (analysis.sweepOver(field) ?? analysis.decisionOver(field, 'duplicate-merge-key')) !== undefined;

/** In a timeline we know whether it was the writer's own last write that left the field out. */
function isRemovedSince({ run: { before, history } }: Analysis, { address }: CaseField): boolean {
  const own = history?.afterOwnWrite;
  return before !== null && (own === undefined || locate(own, address) !== undefined);
}

/** A value that you did not change should stay as Live has it. */
const checkRepeated: Check = (analysis, field) => {
  const { wants, before, result } = field.values;
  const asked = () => (analysis.isDeclarative ? checkSet(analysis, field) : []);
  if (before === undefined) {
    // In a renamed item it is in neither Live nor the result under the name that it has here.
    if (field.lineage.some(({ isRenamed }) => isRenamed)) return [];
    const isBack = result !== undefined && !isBlank(wants) && isRemovedSince(analysis, field);
    return isBack ? [{ is: 'lost', field }] : asked();
  }
  if (isContainer(wants) && isContainer(result ?? before) && (result !== undefined || isBlank(wants)))
    return within(analysis, field);
  if (jsonEqual(before, result) || (result === undefined && analysis.isDeclarative && !isBlank(wants)))
    return asked();
  // A new type of Service, for one, has no use for what the server gave the old.
  const isServersOwn = !analysis.isDeclarative && !isOverwritten(analysis, field);
  return isServersOwn || isSpelledOut(analysis, field) ? [] : [{ is: 'lost', field }];
};

/** What you removed should be gone, or else be what the server makes by itself. */
const checkGone: Check = (analysis, field) => {
  const { was, wants, before, result } = field.values;
  if (zeroFor(analysis, field, 'result') !== undefined || isNullDefaulted(analysis, field))
    return [{ is: 'nulled', field }];
  // Only in a Kubernetes object does `null` mean absent.
  if (result === undefined) return wants === null && !analysis.run.type ? [{ is: 'not-applied', field }] : [];
  if (isHollow(result)) return [];
  const isUnchanged = jsonEqual(before, result);
  // In a manifest such a field is merely left out. A patch that is written by hand means it.
  const isMeant = analysis.isPatchAlone && isAllocated(analysis, field);
  if (isUnchanged && isServerMade(analysis, field) && !isMeant) return [];
  const staysWhole = isUnchanged && field.schema?.properties && writtenParts(analysis, field)[0] === field;
  if (isContainer(result) && !field.isItem && isContainer(was) && !staysWhole) return within(analysis, field);
  if (!isUnchanged && analysis.decisionOver(field, 'default', 'allocate'))
    return before === undefined ? [] : [{ is: 'reset', field }];
  return before === undefined || isBlank(result) ? [] : [{ is: 'left-behind', field }];
};

/** Leaving out your last label sends `labels: null`, which takes everyone else's too. */
const othersEntriesIn: Check = (analysis, field) =>
  field.children.flatMap((child): Found => {
    if (child.values.was !== undefined) return child.isItem ? [] : othersEntriesIn(analysis, child);
    return field.schema?.properties
      ? []
      : writtenParts(analysis, child).map((part) => ({ is: 'lost', field: part }));
  });

const checkOmitted: Check = (analysis, field) =>
  field.values.result === undefined && !field.isItem && !isSpelledOut(analysis, field)
    ? othersEntriesIn(analysis, field)
    : checkGone(analysis, field);

/** Nobody shares `args` or `command`: to send a new one is to mean that the old one goes. */
const isPartOfOneValue = (analysis: Analysis, { isItem, parent, values }: CaseField) =>
  isItem &&
  parent &&
  analysis.run.type?.origin === 'built-in' &&
  !applyKeys(parent.schema) &&
  !isContainer(values.before) &&
  operationAt(analysis, parent)?.op !== 'add';

/** A list or map that is owned whole, by your manifest and no other writer, holds only what you put there. */
const isYoursAlone = (analysis: Analysis, field: CaseField) =>
  analysis.isDeclarative &&
  ownersAt(analysis, field, 'before').length > 0 &&
  otherOwners(analysis, field, 'before').length === 0;

/** What you never mentioned should stay as Live has it. */
const checkUnmentioned: Check = (analysis, field) => {
  const { before, result } = field.values;
  const { original, known } = analysis.run;
  const isPutBack = analysis.isPatchAlone && field.isItem && before !== undefined && result !== undefined;
  if (isPutBack) return checkGone(analysis, field);
  if (before === undefined || jsonEqual(before, result) || isSpelledOut(analysis, field)) return [];
  if (isContainer(before) && isContainer(result)) return within(analysis, field);
  if (analysis.isPatchAlone && isPartOfOneValue(analysis, field)) return [];
  const cleared =
    field.parent &&
    analysis.decisionAt(field.parent, 'retain-keys')?.removed?.includes(field.selector as string);
  const sweep = analysis.sweepOver(field);
  // With no Original, what your manager stops naming is the only sign of what you removed.
  const isMeant =
    sweep !== undefined &&
    (original === undefined || !known.isPasted) &&
    (sweep.decision.rule === 'prune' || isYoursAlone(analysis, sweep.field)) &&
    !wasClaimed(analysis, field);
  if (
    !isOverwritten(analysis, field) ||
    isMeant ||
    cleared ||
    isFilledIn(analysis, field) ||
    isAtDefault(analysis, field)
  )
    return [];
  return writtenParts(analysis, field).map((part) => ({ is: 'lost', field: part }));
};

const CHECKS: Record<Wish, Check> = {
  set: checkSet,
  repeat: checkRepeated,
  omit: checkOmitted,
  remove: checkGone,
  none: checkUnmentioned,
};

/** A Secret's `stringData` is stored under `data`, and stays there. */
const checkStringData: Check = (analysis, field) =>
  field.children.flatMap(({ selector, values: { was, wants } }): Found => {
    const stored = analysis.root.find(['data', selector], 'result');
    const stays = stored?.values.result !== undefined && stored.values.wants === undefined;
    return stays && isPresent(was) && !isPresent(wants) ? [{ is: 'left-behind', field: stored }] : [];
  });

function departuresAt(analysis: Analysis, field: CaseField): Found {
  const { was, wants, before, result } = field.values;
  const isSettled =
    jsonEqual(before, result) &&
    (jsonEqual(wants, result) || (!analysis.isDeclarative && jsonEqual(was, wants)));
  if (isSettled || isNoise(analysis, field)) return [];
  if (analysis.movesStringData && field.parent === analysis.root && field.selector === 'stringData')
    return checkStringData(analysis, field);
  const isOverridden =
    analysis.movesStringData &&
    field.parent?.selector === 'data' &&
    isPresent(analysis.root.find(['stringData', field.selector], 'wants')?.values.wants) &&
    jsonEqual(storedForm(analysis, field, 'wants'), result);
  if (isOverridden && wishFor(analysis, field) !== 'set') return [];
  return CHECKS[wishFor(analysis, field)](analysis, field);
}

/** Where what is stored departs from what was meant. */
export const departuresOf = (analysis: Analysis): Found => within(analysis, analysis.root);
