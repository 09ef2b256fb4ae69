import { closest, distance } from 'fastest-levenshtein';
import { namedSchema } from '../../schema/built-in.ts';
import { schemaAt } from '../../schema/merging.ts';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { Reason } from '../causes/cause.ts';
import { amended, type Candidate } from '../fixes/candidate.ts';
import { dropFromWritten, editWritten, writtenRole } from '../fixes/edits.ts';
import type { CaseField, Analysis } from '../analysis.ts';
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

/** Takes the field out of what the user wrote, and puts its value at another address. */
function moved(
  analysis: Analysis,
  label: string,
  field: CaseField,
  holder: CaseField | undefined,
  steps: string[],
) {
  const role = writtenRole(analysis);
  const known = holder?.lineage.find((outer) => outer.pathIn(role));
  const below = holder?.address.slice(known?.address.length) ?? [];
  if (!below.every((step) => typeof step === 'string')) return undefined;
  const target = [...(known?.pathIn(role) ?? []), ...below, ...steps];
  const isTaken = valueAt(analysis.root.values[role], target) !== undefined;
  const candidate = editWritten(analysis, label, field, (document, path) =>
    withValueAt(withValueAt(document, target, valueAt(document, path)), path, undefined),
  );
  return amended(candidate, {
    touches: [[...(holder?.address ?? []), ...steps]],
    cost: isTaken ? `Replaces the ${code(steps.at(-1))} that you wrote there.` : undefined,
  });
}

function guessAt(analysis: Analysis, field: CaseField): [hint: string, fix?: () => Candidate | undefined] {
  const [written, { parent }] = [field.selector as string, field];
  const newest = namedSchema(parent?.schema?.qualifiedName ?? '');
  if (newest.properties?.has(written)) return ['It came with a later version of Kubernetes.'];
  const steps = written.split('.');
  if (steps.length > 1 && schemaAt(parent?.schema, steps))
    return [
      'A dot does not lead into a field: nest the names.',
      () => moved(analysis, 'Nest it', field, parent, steps),
    ];
  const name = nearestName(written, [...(parent?.schema?.properties?.keys() ?? [])]);
  const holder = rightfulHolder(field);
  if (holder && name?.toLowerCase() !== written.toLowerCase() && !name?.startsWith(written)) {
    const hint = `There is a field of that name in ${nameOf(holder)}: check the indentation.`;
    return [hint, () => moved(analysis, `Move it to ${nameOf(holder)}`, field, holder, [written])];
  }
  return name === undefined
    ? ['It may be a typo, or a field of a newer version.']
    : [`Did you mean ${code(name)}?`, () => moved(analysis, `Write ${code(name)}`, field, parent, [name])];
}

/** What a field that the kind does not have was probably meant to be. `lead` says what became of it. */
export function misspelling(analysis: Analysis, field: CaseField, lead: string): Reason {
  const [hint, fix] = guessAt(analysis, field);
  const candidates = () => {
    const candidate = fix?.();
    return candidate?.cost ? [dropFromWritten(analysis, 'Take it out', [field]), candidate] : [candidate];
  };
  return { fields: [field], message: `${lead} ${hint}`, candidates };
}
