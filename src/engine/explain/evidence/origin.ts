import { formatFault, type Fault } from '../../validation/faults.ts';
import { jsonEqual } from '../../value/json.ts';
import type { CaseField, Survey } from '../survey.ts';
import { capitalized, code, nameOf } from '../wording.ts';
import { writersOf } from './owners.ts';
import { isAtDefault } from './server-made.ts';
import { isBlank, isContainer, isPresent } from './values.ts';

/** What the user wrote, in a sentence. */
export const writtenIn = ({ isOwnPatch, isDeclarative }: Survey): string =>
  isOwnPatch ? 'your patch' : isDeclarative ? 'your file' : 'Modified';

/** What removals are worked out from, in a sentence. */
export const baseOf = ({ readsAnnotation, run: { input } }: Survey): string =>
  readsAnnotation && (input.original === undefined || input.asStored)
    ? 'the last-applied annotation'
    : 'Original';

function whyAbsent(survey: Survey, field: CaseField): string {
  const { was, wants, before } = field.values;
  const [written, name] = [writtenIn(survey), nameOf(field)];
  if (!isPresent(before)) {
    if (survey.written(field) === '') return `${capitalized(written)} leaves ${name} empty.`;
    if (isBlank(wants)) return `Neither ${written} nor Live gives ${name} a value.`;
    return jsonEqual(was, wants) && !survey.isDeclarative
      ? `Original and Modified both have ${name}, so the patch does not carry it, and Live lacks it.`
      : `${capitalized(written)} has ${name}, and it does not survive the merge.`;
  }
  const value = isContainer(before) ? `${name}, which Live has` : `${name}, which is ${code(before)} in Live`;
  if (field.lineage.some((holder) => survey.written(holder) === null))
    return `The \`null\` in ${written} tries to remove ${value}.`;
  if (survey.written(field) !== undefined) return `${capitalized(written)} empties ${value}.`;
  const swept = survey.decisionOver(field, 'replace-list', 'replace-map', 'patch-replace');
  if (swept)
    return `Live has ${name}, but the request replaces all of ${nameOf(swept.field)}, and does not repeat it.`;
  if (survey.decisionOver(field, 'prune'))
    return `Your field manager applied ${name} before and no longer names it, so apply removes it.`;
  return was !== undefined && !survey.isPatchAlone
    ? `${capitalized(baseOf(survey))} has ${name} and ${written} does not, so the request removes it.`
    : `Live has ${name}, and the request removes it.`;
}

/** Where the value that the server refused came from, or why there was none. */
export function originOf(survey: Survey, field: CaseField): string {
  const { was, wants, before, refused } = field.values;
  const [written, name] = [writtenIn(survey), nameOf(field)];
  const own = survey.written(field);
  const isSent =
    survey.root.values.refused === undefined
      ? own !== undefined
      : !isBlank(refused) || (isPresent(own) && isPresent(refused));
  const wasDefaulted = survey.decisionOver(field, 'default', 'allocate') !== undefined;
  if (!isSent) return whyAbsent(survey, field);
  if (!isPresent(own)) {
    if (!jsonEqual(before, refused))
      return wasDefaulted
        ? `${before === undefined ? '' : `${whyAbsent(survey, field)} `}The server fills in ${code(refused)} as the default of ${name}.`
        : `Neither ${written} nor Live has this value of ${name}: the merge makes it, or the server copies it from a field beside it.`;
    if (isAtDefault(survey, field))
      return `${name} is a default that Live holds, and ${written} does not name it.`;
    const writers = writersOf(survey, [field]);
    return `${name} comes from Live${writers ? `, where ${writers} wrote it` : ''}, and ${written} does not name it.`;
  }
  const isMerged = (part: CaseField) =>
    !isBlank(part.values.refused) &&
    survey.written(part) === undefined &&
    jsonEqual(part.values.before, part.values.refused) &&
    !isAtDefault(survey, part);
  if (field.children.some(isMerged)) return `${name} is merged from ${written} and Live.`;
  const swept = survey.decisionOver(field, 'replace-list');
  if (swept && !survey.isDeclarative && !survey.isPatchAlone && jsonEqual(was, wants))
    return `You did not change ${name}, but the request replaces all of ${nameOf(swept.field)} with what you read.`;
  const stored =
    isPresent(before) && !isContainer(before) && !jsonEqual(before, refused)
      ? `, and Live has ${code(before)}`
      : '';
  return isContainer(own)
    ? `${name} comes from ${written}.`
    : `${capitalized(written)} sets ${name} to ${code(own)}${stored}.`;
}

const MOST_TRACED = 3;

export const originsOf = (survey: Survey, fields: CaseField[]): string =>
  fields
    .slice(0, MOST_TRACED)
    .map((field) => originOf(survey, field))
    .join(' ');

/** The server's own words for a fault, less any dump of values. */
export function serverSays(fault: Fault): string {
  const value = isContainer(fault.value) ? undefined : fault.value;
  const [words = ''] = formatFault({ ...fault, value })
    .replace(/^<nil>: Invalid value: "": /, '')
    .split('\n');
  return `The server says: ${words.replace(/\.$/, '')}.`;
}
