import { applyKeys } from '../schema/merging.ts';
import { jsonEqual } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { changedFields } from './facts/changes.ts';
import { isFilledIn } from './facts/filled-in.ts';
import { remarkOf } from './facts/gitops.ts';
import { withRenamesJoined } from './facts/renames.ts';
import { isAtDefault } from './facts/server-made.ts';
import type { CaseField, Analysis } from './analysis.ts';
import { capitalized, code, listOf, nameOf, namesOf } from './wording.ts';

/** Of a text of many lines, only those that change. */
function describeLines(name: string, old: string[], now: string[]): string {
  const shorter = Math.min(old.length, now.length);
  let [start, kept] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + kept < shorter && old.at(-1 - kept) === now.at(-1 - kept)) kept++;
  const [gone, come] = [old.length - kept - start, now.length - kept - start];
  if (gone === 1 && come === 1)
    return `line ${start + 1} of ${name} from ${code(old[start])} to ${code(now[start])}`;
  if (gone === 0 || come === 0) {
    const count = gone + come;
    return `${name} by ${count === 1 ? 'one line' : `${count} lines`} ${come > 0 ? 'more' : 'fewer'} at line ${start + 1}`;
  }
  return `${name} from line ${start + 1} on`;
}

function describeChange(field: CaseField): string {
  const { before, result } = field.values;
  if (Array.isArray(result) && Array.isArray(before)) return `the order of ${nameOf(field)}`;
  return typeof before === 'string' && typeof result === 'string' && result.trimEnd().includes('\n')
    ? describeLines(nameOf(field), before.split('\n'), result.split('\n'))
    : `${nameOf(field)} to ${code(result)}`;
}

/** What comes and goes with another change, by the server's doing. */
function isSideEffect(analysis: Analysis, field: CaseField): boolean {
  const { before, result } = field.values;
  if (analysis.written(field) !== undefined) return false;
  if (before === undefined)
    return analysis.decisionAt(field, 'default', 'allocate') !== undefined || isFilledIn(analysis, field);
  return result === undefined && (isFilledIn(analysis, field) || isAtDefault(analysis, field));
}

function describeChanges(analysis: Analysis, longestList: number): string {
  // An item of a keyed list is another once its key is. Elsewhere a new name is one more changed value.
  const partsOf = (field: CaseField) =>
    applyKeys(field.schema) || analysis.isPatchAlone
      ? field.children
      : withRenamesJoined(field, 'before', 'result');
  const all = changedFields(analysis.root, 'before', 'result', partsOf);
  // A chart's version labels would otherwise take the place of its image.
  const isMetadata = ({ address }: CaseField) => Number(address.includes('metadata'));
  const real = all
    .filter((field) => !isSideEffect(analysis, field))
    .toSorted((a, b) => isMetadata(a) - isMetadata(b));
  const fields = real.length > 0 ? real : all.filter(({ values }) => values.before !== undefined);
  if (fields.length === 0)
    return jsonEqual(analysis.run.before, analysis.run.after)
      ? 'nothing changes'
      : 'no value changes, only the records of who wrote what';
  // Go writes some empty lists as `null`.
  const isGone = ({ values }: CaseField) =>
    values.result === undefined ||
    (values.result === null && Array.isArray(values.before) && analysis.run.verdict !== undefined);
  const added = fields.filter(({ values }) => values.before === undefined);
  const removed = fields.filter(isGone);
  const changed = fields.filter((field) => field.values.before !== undefined && !isGone(field));
  const orCounted = (list: string, { length }: CaseField[]) =>
    list.length > longestList && length > 1 ? `${length.toLocaleString('en')} fields` : list;
  const parts = [
    changed.length > 0 && `changes ${orCounted(listOf(changed, describeChange), changed)}`,
    added.length > 0 && `adds ${orCounted(namesOf(added), added)}`,
    removed.length > 0 && `removes ${orCounted(namesOf(removed), removed)}`,
  ];
  return parts.filter(Boolean).join('; ');
}

/** What the request did under the run's own assumptions, in a sentence. A longer list of fields is counted. */
export function describeEffect(analysis: Analysis, longestList = Infinity): string {
  const { before, after, verdict, request } = analysis.run;
  const aside = remarkOf(analysis, 'skipped') ?? remarkOf(analysis, 'hook');
  if (analysis.isRefused)
    return after === null && before !== null
      ? 'The object is deleted, and nothing takes its place.'
      : 'Nothing is stored.';
  if (aside) return aside.message;
  if (request?.method === 'DELETE' && after === null) return 'The object is deleted.';
  if (request?.method === 'DELETE' && stringAt(after, ['metadata', 'deletionTimestamp']))
    return 'The object is marked for deletion, and stays until its finalizers are gone.';
  const isChecked = analysis.run.unchecked.length === 0;
  const effect =
    verdict && after === null
      ? `that was its last finalizer, so the object is now deleted${isChecked ? '. This is success' : ''}`
      : verdict && before === null
        ? 'creates the object'
        : describeChanges(analysis, longestList);
  return isChecked ? `${capitalized(effect)}.` : `Not checked. If the server accepts it: ${effect}.`;
}
