import { formatFault, type Fault } from '../../validation/faults.ts';
import { jsonEqual } from '../../value/json.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import { capitalized, code, nameOf, namesOf } from '../wording.ts';
import { remarkOf } from './gitops.ts';
import { zeroFor } from './nulls.ts';
import { writersOf } from './owners.ts';
import { isAtDefault } from './server-made.ts';
import { isBlank, isContainer, isPresent } from './values.ts';

/** What the user wrote, in a sentence. */
export const writtenIn = ({ isOwnPatch, isDeclarative }: Analysis): string =>
  isOwnPatch ? 'your patch' : isDeclarative ? 'your file' : 'Modified';

/** What removals are worked out from, in a sentence. */
export const baseOf = ({ readsAnnotation, run: { known } }: Analysis): string =>
  readsAnnotation && known.lastApplied === 'annotation' ? 'the last-applied annotation' : 'Original';

/** A patch that is made without a look at Live carries only what changed, and so never what Live has lost. */
export function isNeverSent(analysis: Analysis, { values }: CaseField): boolean {
  const isTwoWay = !analysis.isDeclarative || remarkOf(analysis, 'live-not-read') !== undefined;
  const { was, wants, before, refused } = values;
  return (
    isTwoWay &&
    !analysis.isOwnPatch &&
    isPresent(wants) &&
    jsonEqual(was, wants) &&
    !isPresent(before) &&
    isBlank(refused) &&
    !jsonEqual(wants, refused)
  );
}

export const whyNeverSent = (analysis: Analysis, fields: CaseField[]): string =>
  `Original and ${writtenIn(analysis)} agree on ${namesOf(fields)}, and the patch carries only what differs between them. So it is never sent, and Live lacks it.`;

function whyAbsent(analysis: Analysis, field: CaseField): string {
  const { was, wants, before } = field.values;
  const [written, name] = [writtenIn(analysis), nameOf(field)];
  if (!isPresent(before)) {
    if (analysis.written(field) === '') return `${capitalized(written)} leaves ${name} empty.`;
    if (wants === null) return `${capitalized(written)} has \`null\` for ${name}, which counts as no value.`;
    if (isBlank(wants)) return `Neither ${written} nor Live gives ${name} a value.`;
    return isNeverSent(analysis, field)
      ? whyNeverSent(analysis, [field])
      : `${capitalized(written)} has ${name}, and it does not survive the merge.`;
  }
  const value = isContainer(before) ? `${name}, which Live has` : `${name}, which is ${code(before)} in Live`;
  if (field.lineage.some((holder) => analysis.written(holder) === null))
    return `The \`null\` in ${written} tries to remove ${value}.`;
  if (analysis.written(field) !== undefined) return `${capitalized(written)} empties ${value}.`;
  const swept = analysis.decisionOver(field, 'replace-list', 'replace-map', 'patch-replace');
  if (swept)
    return `Live has ${name}, but the request replaces all of ${nameOf(swept.field)}, and does not repeat it.`;
  if (analysis.decisionOver(field, 'prune'))
    return `Your field manager applied ${name} before and no longer names it, so apply removes it.`;
  return was !== undefined && !analysis.isPatchAlone
    ? `${capitalized(baseOf(analysis))} has ${name} and ${written} does not, so the request removes it.`
    : `Live has ${name}, and the request removes it.`;
}

/** Where the value that the server refused came from, or why there was none. */
export function originOf(analysis: Analysis, field: CaseField): string {
  const { was, wants, before, refused } = field.values;
  const [written, name] = [writtenIn(analysis), nameOf(field)];
  const own = analysis.written(field);
  const isSent =
    analysis.root.values.refused === undefined
      ? own !== undefined
      : !isBlank(refused) || (isPresent(own) && isPresent(refused));
  const wasDefaulted = analysis.decisionOver(field, 'default', 'allocate') !== undefined;
  const zero = zeroFor(analysis, field, 'refused');
  if (zero !== undefined)
    return `${capitalized(written)} has \`null\` for ${name}, which the server reads as ${code(zero)}.`;
  if (!isSent) return whyAbsent(analysis, field);
  if (own === null && isPresent(refused))
    return `${capitalized(written)} has \`null\` for ${name}, and the server puts ${code(refused)} in its place.`;
  if (!isPresent(own)) {
    if (!jsonEqual(before, refused))
      return wasDefaulted
        ? `${before === undefined ? '' : `${whyAbsent(analysis, field)} `}The server fills in ${code(refused)} as the default of ${name}.`
        : `Neither ${written} nor Live has this value of ${name}: the merge makes it, or the server copies it from a field beside it.`;
    if (isAtDefault(analysis, field))
      return `${name} is a default that Live holds, and ${written} does not name it.`;
    const writers = writersOf(analysis, [field]);
    return `${name} comes from Live${writers ? `, where ${writers} wrote it` : ''}, and ${written} does not name it.`;
  }
  const isMerged = (part: CaseField) =>
    !isBlank(part.values.refused) &&
    analysis.written(part) === undefined &&
    jsonEqual(part.values.before, part.values.refused) &&
    !isAtDefault(analysis, part);
  if (field.children.some(isMerged)) return `${name} is merged from ${written} and Live.`;
  const swept = analysis.decisionOver(field, 'replace-list');
  if (swept && !analysis.isDeclarative && !analysis.isPatchAlone && jsonEqual(was, wants))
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

export const originsOf = (analysis: Analysis, fields: CaseField[]): string =>
  fields
    .slice(0, MOST_TRACED)
    .map((field) => originOf(analysis, field))
    .join(' ');

/** The server's own words for a fault, less any dump of values. */
export function serverSays(fault: Fault): string {
  const value = isContainer(fault.value) ? undefined : fault.value;
  const [words = ''] = formatFault({ ...fault, value })
    .replace(/^<nil>: Invalid value: "": /, '')
    .split('\n');
  return `The server says: ${words.replace(/\.$/, '')}.`;
}
