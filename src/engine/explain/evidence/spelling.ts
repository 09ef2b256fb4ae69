import { closest, distance } from 'fastest-levenshtein';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { Reason } from '../causes/cause.ts';
import { amended } from '../fixes/candidate.ts';
import { dropFromWritten, editWritten } from '../fixes/edits.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, nameOf } from '../wording.ts';

const LONGEST_NAME = 64;

/** The name that was probably meant. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  if (names.length === 0 || written.length > LONGEST_NAME) return undefined;
  const folded = names.map((name) => name.toLowerCase());
  const nearest = closest(written.toLowerCase(), folded);
  return distance(written.toLowerCase(), nearest) <= Math.max(1, written.length / 3)
    ? names[folded.indexOf(nearest)]
    : undefined;
}

/** Where a real field belongs that is indented too far, or too little. */
function rightfulHolder({ selector, parent }: CaseField): CaseField | undefined {
  const inside = (holder: CaseField | undefined) => holder?.children ?? [];
  const below = inside(parent).flatMap(inside);
  return [...(parent?.lineage.slice(1, 3) ?? []), ...inside(parent), ...below].find(({ schema }) =>
    schema?.properties?.has(selector as string),
  );
}

/** What a field that the kind does not have was probably meant to be. `lead` says what became of it. */
export function misspelling(survey: Survey, field: CaseField, lead: string): Reason {
  const written = field.selector as string;
  const name = nearestName(written, [...(field.parent?.schema?.properties?.keys() ?? [])]);
  const holder = rightfulHolder(field);
  if (
    name === undefined ||
    (holder && name.toLowerCase() !== written.toLowerCase() && !name.startsWith(written))
  ) {
    const hint = holder
      ? `There is a field of that name in ${nameOf(holder)}: check the indentation.`
      : 'It may be a typo, or a field of a newer version.';
    return { fields: [field], message: `${lead} ${hint}` };
  }
  const isTaken = field.parent?.children.some(
    (other) => other.selector === name && survey.written(other) !== undefined,
  );
  const rename = () =>
    editWritten(survey, `Write ${code(name)}`, field, (document, path) =>
      withValueAt(
        withValueAt(document, [...path.slice(0, -1), name], valueAt(document, path)),
        path,
        undefined,
      ),
    );
  return {
    fields: [field],
    message: `${lead} Did you mean ${code(name)}?`,
    candidates: () => [
      isTaken ? dropFromWritten(survey, 'Take it out', [field]) : undefined,
      amended(rename(), {
        touches: [[...(field.parent?.address ?? []), name]],
        cost: isTaken ? `Replaces the ${code(name)} that you wrote beside it.` : undefined,
      }),
    ],
  };
}
