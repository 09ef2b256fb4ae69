import { senderOf } from '../../senders/dispatch.ts';
import { essence } from '../../case/versions.ts';
import { isObject, type Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, withValueAt, type Path } from '../../value/path.ts';
import type { CaseField, Side, Survey } from '../survey.ts';
import { code, listOf } from '../wording.ts';
import type { Candidate } from './issue.ts';

/** Each edit copies the lists on its path, so a fix for more fields than this would be slow, and unreadable too. */
const MOST_EDITED = 100;

/** Edits the document that the user wrote: their own patch if there is one, else Modified. */
export function editWritten(
  survey: Survey,
  label: string,
  fields: CaseField[],
  edit: (document: Json, path: Path, field: CaseField) => Json,
): Candidate | undefined {
  const { input, modified } = survey.run;
  const role = input.patch === undefined ? 'modified' : 'patch';
  let document = role === 'patch' ? input.patch : modified;
  if (document === undefined || fields.length > MOST_EDITED) return undefined;
  for (const field of fields.toReversed()) {
    const holder = field.isItem ? undefined : field.parent?.pathIn(role);
    const path = field.pathIn(role) ?? (holder && [...holder, field.selector as string]);
    if (!path) return undefined;
    document = edit(document, path, field);
  }
  return { label, change: { [role]: document } };
}

export const setInWritten = (
  survey: Survey,
  label: string,
  fields: CaseField[],
  valueOf: (field: CaseField) => Json | undefined,
) =>
  editWritten(survey, label, fields, (document, path, field) => withValueAt(document, path, valueOf(field)));

/** A manifest that was made from `kubectl get` still has what only the server should write. */
export function withoutServerFields(survey: Survey): Candidate | undefined {
  const fields = ['resourceVersion', 'uid', 'managedFields']
    .flatMap((name) => survey.root.find(['metadata', name], 'wants') ?? [])
    .filter(({ values }) => values.wants !== undefined);
  const label = `Remove ${listOf(fields, ({ selector }) => code(selector as string))}`;
  return survey.isDeclarative && fields.length > 0
    ? setInWritten(survey, label, fields, () => undefined)
    : undefined;
}

/** A patch of the user's own that leads from Live to `desired`. */
export function patchTowards(
  survey: Survey,
  label: string,
  desired: Json | undefined,
): Candidate | undefined {
  const { before, type, verdict } = survey.run;
  if (desired === undefined) return undefined;
  const fitting = type?.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch';
  const strategy = survey.patchType && survey.patchType !== 'apply' ? survey.patchType : fitting;
  const bare = (object: Json) => (verdict && isObject(object) ? essence(object) : object);
  const patch = attempt(() =>
    senderOf(strategy).diff?.({ original: bare(before), modified: bare(desired), live: before }, type),
  );
  return patch instanceof PatchError ? undefined : { label, change: { strategy, patch } };
}

export function withoutFields(survey: Survey, side: Side, fields: CaseField[]): Json | undefined {
  const document = survey.root.values[side];
  if (document === undefined || fields.length > MOST_EDITED) return undefined;
  const paths = fields.flatMap((field) => [field.pathIn(side) ?? []]).filter((path) => path.length > 0);
  // From the back, so that taking an item out moves none that is still to go.
  paths.sort((a, b) => String(b).localeCompare(String(a), 'en', { numeric: true }));
  return paths.reduce<Json>((rest, path) => withValueAt(rest, path, undefined), document);
}

/** The result with these fields as Live had them. */
export function withFieldsRestored(survey: Survey, fields: CaseField[]): Json | undefined {
  let document = survey.root.values.result;
  if (fields.length > MOST_EDITED) return undefined;
  for (const field of fields) {
    const holder = field.parent?.pathIn('result');
    if (!holder || document === undefined) return undefined;
    const { before = null } = field.values;
    document = field.isItem
      ? withValueAt(
          document,
          holder,
          listAt(document, holder).toSpliced(field.indexIn('before') ?? 0, 0, before),
        )
      : withValueAt(document, [...holder, field.selector as string], before);
  }
  return document;
}

/** The ways to say outright that these fields must go. */
export function explicitRemovals(survey: Survey, fields: CaseField[]): (Candidate | undefined)[] {
  const takesNull =
    survey.patchType?.endsWith('merge-patch') &&
    (survey.isDeclarative || survey.isOwnPatch) &&
    !fields.some(({ isItem }) => isItem);
  const withNull = takesNull ? setInWritten(survey, 'Add an explicit `null`', fields, () => null) : undefined;
  const desired = withoutFields(survey, survey.isRefused ? 'refused' : 'result', fields);
  return [withNull ?? patchTowards(survey, 'Remove it with a patch', desired)];
}
