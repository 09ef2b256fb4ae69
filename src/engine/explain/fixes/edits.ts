import { senderOf } from '../../senders/dispatch.ts';
import { withLock } from '../../senders/lock.ts';
import { essence, VERSION } from '../../case/versions.ts';
import { isObject, type Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { stringAt, type Path } from '../../value/path.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, listOf } from '../wording.ts';
import type { Candidate } from './candidate.ts';
import { redoneOnLive, withFields } from './documents.ts';

/** The document that the user wrote: their own patch if there is one, else Modified. */
const writtenRole = ({ run }: Survey) => (run.input.patch === undefined ? 'modified' : 'patch');

/** Edits what the user wrote, where it has this field. */
export function editWritten(
  survey: Survey,
  label: string,
  field: CaseField,
  edit: (document: Json, path: Path) => Json,
): Candidate | undefined {
  const role = writtenRole(survey);
  const [document, path] = [survey.root.values[role], field.pathIn(role)];
  return document === undefined || !path ? undefined : { label, change: { [role]: edit(document, path) } };
}

export function setInWritten(
  survey: Survey,
  label: string,
  fields: CaseField[],
  valueOf: (field: CaseField) => Json | undefined,
): Candidate | undefined {
  const role = writtenRole(survey);
  const document = fields.length > 0 ? withFields(survey, role, fields, valueOf) : undefined;
  return document === undefined ? undefined : { label, change: { [role]: document } };
}

export const dropFromWritten = (survey: Survey, label: string, fields: CaseField[]) =>
  setInWritten(survey, label, fields, () => undefined);

/** A manifest that was made from `kubectl get` still has what only the server should write. */
export const serverFieldsIn = (survey: Survey): CaseField[] =>
  ['resourceVersion', 'uid', 'managedFields']
    .flatMap((name) => survey.root.find(['metadata', name], 'wants') ?? [])
    .filter((field) => survey.written(field) !== undefined);

export function withoutServerFields(survey: Survey): Candidate | undefined {
  const fields = serverFieldsIn(survey);
  return dropFromWritten(
    survey,
    `Remove ${listOf(fields, ({ selector }) => code(selector as string))}`,
    fields,
  );
}

/** A patch of the user's own that leads from Live to `desired`. Where it names positions or whole lists, it is locked. */
export function patchTowards(
  survey: Survey,
  label: string,
  desired: Json | undefined,
  as?: 'json-patch',
): Candidate | undefined {
  const { before, type, verdict, input } = survey.run;
  if (desired === undefined || before === null) return undefined;
  const fitting = type?.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch';
  const strategy = as ?? (survey.patchType && survey.patchType !== 'apply' ? survey.patchType : fitting);
  const bare = (object: Json) => (verdict && isObject(object) ? essence(object) : object);
  let isFragile = false;
  const patch = attempt(() =>
    senderOf(strategy).diff?.(
      { original: bare(before), modified: bare(desired), live: before },
      type,
      ({ rule }) => {
        isFragile ||= rule === 'replace-list' || rule === 'by-index';
      },
    ),
  );
  if (patch === undefined || patch instanceof PatchError) return undefined;
  const version = isFragile ? stringAt(input.live, VERSION) : undefined;
  return {
    label,
    change: { strategy, patch: withLock(patch, version) },
    cost: survey.isDeclarative ? 'Sends a patch once, in place of the apply.' : undefined,
  };
}

export const RETRY = 'You must read again and retry whenever another write comes first.';

/** What a controller does after a 409: it reads the object again and makes the same change to that. */
export function readAgain(survey: Survey): Candidate | undefined {
  const { live, original, input, verdict } = survey.run;
  if (survey.isOwnPatch || survey.isDeclarative || input.asStored || original === undefined || !verdict)
    return undefined;
  const modified = redoneOnLive(survey.root);
  return {
    label: input.lock ? 'Read again and retry' : 'Read again, and add the lock',
    change: { original: live, modified, lock: true },
    cost: input.lock ? undefined : RETRY,
  };
}
