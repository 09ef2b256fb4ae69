import { senderOf } from '../../senders/all.ts';
import { withLock } from '../../senders/sender.ts';
import { essence, VERSION } from '../../case/versions.ts';
import { isObject, type Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { stringAt, type Path } from '../../value/path.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import { code, listOf } from '../wording.ts';
import { type Candidate, type Terms } from './candidate.ts';
import { redoneOnLive, withFields } from './documents.ts';

/** The document that the user wrote: their own patch if there is one, else Modified. */
export const writtenRole = ({ run }: Analysis) => (run.input.patch === undefined ? 'modified' : 'patch');

/** Edits what the user wrote, where it has this field. */
export function editWritten(
  analysis: Analysis,
  label: string,
  field: CaseField,
  edit: (document: Json, path: Path) => Json,
): Candidate | undefined {
  const role = writtenRole(analysis);
  const [document, path] = [analysis.root.values[role], field.pathIn(role)];
  return document === undefined || !path ? undefined : { label, change: { [role]: edit(document, path) } };
}

export function setInWritten(
  analysis: Analysis,
  label: string,
  fields: CaseField[],
  valueOf: (field: CaseField) => Json | undefined,
  terms?: Terms,
): Candidate | undefined {
  const role = writtenRole(analysis);
  const document = fields.length > 0 ? withFields(analysis, role, fields, valueOf) : undefined;
  return document === undefined ? undefined : { label, change: { [role]: document }, ...terms };
}

export const dropFromWritten = (analysis: Analysis, label: string, fields: CaseField[], terms?: Terms) =>
  setInWritten(analysis, label, fields, () => undefined, terms);

export const writeAsLive = (analysis: Analysis, label: string, fields: CaseField[], terms?: Terms) =>
  setInWritten(analysis, label, fields, ({ values }) => values.before, terms);

/** A manifest that was made from `kubectl get` still has what only the server should write. */
export const serverFieldsIn = (analysis: Analysis): CaseField[] =>
  ['resourceVersion', 'uid', 'managedFields']
    .flatMap((name) => analysis.root.find(['metadata', name], 'wants') ?? [])
    .filter((field) => analysis.written(field) !== undefined);

export function withoutServerFields(analysis: Analysis): Candidate | undefined {
  const fields = serverFieldsIn(analysis);
  return dropFromWritten(
    analysis,
    `Remove ${listOf(fields, ({ selector }) => code(selector as string))}`,
    fields,
  );
}

/** A patch of the user's own that leads from Live to `desired`. Where it names positions or whole lists, it is locked. */
export function patchTowards(
  analysis: Analysis,
  label: string,
  desired: Json | undefined,
  as?: 'json-patch',
): Candidate | undefined {
  const { before, type, verdict, input } = analysis.run;
  if (desired === undefined || before === null) return undefined;
  const fitting = type?.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch';
  const strategy =
    as ?? (analysis.patchType && analysis.patchType !== 'apply' ? analysis.patchType : fitting);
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
    cost: analysis.isDeclarative ? 'Sends a patch once, in place of the apply.' : undefined,
  };
}

export const RETRY = 'You must read again and retry whenever another write comes first.';

/** What a controller does after a 409: it reads the object again and makes the same change to that. */
export function readAgain(analysis: Analysis): Candidate | undefined {
  const { live, original, input, verdict } = analysis.run;
  if (
    analysis.isOwnPatch ||
    (analysis.isDeclarative && input.strategy !== 'update') ||
    !analysis.run.known.isPasted ||
    original === undefined ||
    !verdict
  )
    return undefined;
  const modified = redoneOnLive(analysis.root);
  return {
    label: input.lock ? 'Read again and retry' : 'Read again, and add the lock',
    change: { original: live, modified, lock: true },
    cost: `Make your change again on all that you then read; a new \`resourceVersion\` alone saves nothing.${input.lock ? '' : ` ${RETRY}`}`,
  };
}
