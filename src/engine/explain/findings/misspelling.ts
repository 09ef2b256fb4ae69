import { closest, distance } from 'fastest-levenshtein';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, nameOf } from '../wording.ts';
import { editWritten } from './edits.ts';
import type { Reason } from './issue.ts';

const LONGEST_NAME = 64;

function nearestName({ selector, parent }: CaseField): string | undefined {
  const names = [...(parent?.schema?.properties?.keys() ?? [])];
  if (typeof selector !== 'string' || names.length === 0 || selector.length > LONGEST_NAME) return undefined;
  const [written, folded] = [selector.toLowerCase(), names.map((name) => name.toLowerCase())];
  const nearest = closest(written, folded);
  return distance(written, nearest) <= Math.max(1, written.length / 3)
    ? names[folded.indexOf(nearest)]
    : undefined;
}

/** A real field that is indented one level too far, or too little. */
function rightfulHolder({ selector, parent }: CaseField): CaseField | undefined {
  const above = parent?.lineage.slice(1, 3) ?? [];
  return [...above, ...(parent?.children ?? [])].find(({ schema }) =>
    schema?.properties?.has(selector as string),
  );
}

/** What a field that the kind does not have was probably meant to be. `lead` says what became of it. */
export function misspellingReason(survey: Survey, field: CaseField, lead: string): Reason {
  const name = nearestName(field);
  if (name === undefined) {
    const holder = rightfulHolder(field);
    return {
      message:
        lead + (holder ? ` There is a field of that name in ${nameOf(holder)}: check the indentation.` : ''),
    };
  }
  const rename = () =>
    editWritten(survey, `Write ${code(name)}`, [field], (document, path) =>
      withValueAt(
        withValueAt(document, [...path.slice(0, -1), name], valueAt(document, path)),
        path,
        undefined,
      ),
    );
  return { message: `${lead} Did you mean ${code(name)}?`, candidates: () => [rename()] };
}
