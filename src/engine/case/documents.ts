import { kindOf } from '../schema/model.ts';
import type { ServedType } from '../kinds/model.ts';
import { isDeclarative } from '../senders/about.ts';
import { ABOUT } from '../senders/catalog.ts';
import { patchTypeOf, senderOf } from '../senders/all.ts';
import { withLastApplied } from '../senders/kubectl/client-side-apply.ts';
import type { Documents } from '../senders/sender.ts';
import { withMetadata } from '../server/managers/entries.ts';
import { isFromCluster, MANIFEST_IN_LIVE } from '../server/from-cluster.ts';
import { lastAppliedOf } from '../server/managers/last-applied.ts';
import { describeType, hasKeys, isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { objectAt, stringAt, type Path } from '../value/path.ts';
import { commandOf, describeCommand, describeOtherObject } from './command.ts';
import { completeFragment, partNamedBy, rootOfFragment } from './fragments.ts';
import { knownOf } from './known.ts';
import type { Case, Note, ObjectRole, Role } from './types.ts';

export const OBJECT_ROLES: readonly ObjectRole[] = ['live', 'modified', 'original'];
const TITLES = { original: 'Original', modified: 'Modified', live: 'Live' };

/** A fault in one of the case's documents. */
export class DocumentFault extends Error {
  readonly error: PatchError;
  readonly role?: Role;

  constructor(error: PatchError, role?: Role) {
    super(error.message);
    this.error = error;
    this.role = role;
  }
}

export function blamingInput<T>(role: Role | undefined, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw error instanceof PatchError ? new DocumentFault(error, role) : error;
  }
}

/** Its request is a server-side apply, whose patch is a whole object. */
export const isApplied = (input: Case): boolean => patchTypeOf(input, undefined) === 'apply';

/** What is still to paste, if there is too little to go on. */
export function missingDocuments(input: Case): string | undefined {
  const { strategy, original, modified, live, patch, isStep } = input;
  const hasBase = original !== undefined || live !== undefined || isStep;
  if (patch !== undefined)
    return hasBase || isApplied(input) ? undefined : 'Paste the object that your patch is for into Live.';
  if (modified === undefined && ABOUT[strategy].takes !== 'nothing')
    return hasBase
      ? 'Paste what you want into Modified, or type a patch of your own.'
      : 'Paste an object into Original and its changed version into Modified.';
  return hasBase || isDeclarative(strategy)
    ? undefined
    : 'Paste the object as it was into Original, or as it is into Live.';
}

function noteDifferentObjects(input: Case, notes: Note[]): void {
  const pasted = OBJECT_ROLES.filter((role) => kindOf(input[role])).toReversed();
  const parts = [['kind'], ['metadata', 'name'], ['metadata', 'namespace']];
  const differs = (path: Path) =>
    new Set(pasted.flatMap((role) => stringAt(input[role], path) ?? [])).size > 1;
  if (!parts.some(differs)) return;
  const describe = (role: ObjectRole) => {
    const [kind, name, namespace] = parts.map((path) => stringAt(input[role], path));
    return `${TITLES[role]} is ${kind} \`${[namespace, name].filter(Boolean).join('/')}\``;
  };
  notes.push({
    code: 'different-objects',
    decisive: true,
    message: `${pasted.map(describe).join('; ')}. A patch changes one object and cannot rename it.`,
  });
}

function noteCommand(input: Case, type: ServedType, notes: Note[]): void {
  const command = commandOf(input);
  if (!command) return;
  const subject = OBJECT_ROLES.map((role) => input[role]).find(Boolean) ?? null;
  const [other, about] = [describeOtherObject(command, subject, type), describeCommand(command)];
  if (other) notes.push({ code: 'different-objects', decisive: true, message: other });
  if (about) notes.push({ code: 'pasted-command', message: about });
}

const isNamed = (document: Json) =>
  ['name', 'generateName'].some((key) => stringAt(document, ['metadata', key]));

/** Each pasted document as a whole object of the kind. */
export function wholeObjects(input: Case, type: ServedType, notes: Note[]) {
  noteDifferentObjects(input, notes);
  noteCommand(input, type, notes);
  const given = commandOf(input);
  const namespace = given?.namespace ?? input.defaultNamespace ?? input.namespace;
  const command = { name: given?.name, namespace: type.namespaced ? namespace : undefined };
  const named = (field: keyof typeof command) =>
    [...OBJECT_ROLES.map((role) => input[role]), input.patch]
      .map((document) => stringAt(document, ['metadata', field]))
      .find(Boolean) ?? command[field];
  const documents: Documents<JsonObject> = {};
  const roots: Partial<Record<ObjectRole, Path>> = {};
  for (const role of OBJECT_ROLES) {
    const document = input[role];
    if (document === undefined || (role === 'live' && document === null)) continue;
    if (!isObject(document)) {
      const message = `A ${type.kind} is an object, and this is ${describeType(document)}.`;
      throw new DocumentFault(new PatchError('invalid-input', message, { path: [] }), role);
    }
    if (input.isStep || (kindOf(document) && isNamed(document))) {
      documents[role] =
        command.namespace && !stringAt(document, ['metadata', 'namespace'])
          ? withMetadata(document, { namespace: named('namespace') })
          : document;
      continue;
    }
    const root = (roots[role] = rootOfFragment(document, type.schema));
    documents[role] = completeFragment(document, root, type, named('name') ?? 'example', named('namespace'));
    if (root.length > 0)
      notes.push({
        code: 'no-kind',
        message: `${TITLES[role]} is read as \`${root.join('.')}\` of a ${type.kind}.`,
      });
  }
  return { documents, roots };
}

/** The last-applied configuration less what kubectl added to the file, which Modified would seem to remove. */
function asWritten(applied: JsonObject, modified: Json): JsonObject {
  const { annotations, namespace } = objectAt(applied, ['metadata']) ?? {};
  return withMetadata(applied, {
    annotations: isObject(annotations) && hasKeys(annotations) ? annotations : undefined,
    namespace: stringAt(modified, ['metadata', 'namespace']) === undefined ? undefined : namespace,
  });
}

/** kubectl names the namespace before it records a manifest. */
const inNamespace = (manifest: JsonObject, type?: ServedType) =>
  type?.namespaced && !stringAt(manifest, ['metadata', 'namespace'])
    ? withMetadata(manifest, { namespace: 'default' })
    : manifest;

/** Fills in a missing Live or Original, and says how. */
export function fillMissing<T extends Json>(
  { original, modified, live }: Documents<T>,
  input: Case,
  notes: Note[],
  type?: ServedType,
): Documents<T | JsonObject> {
  const { strategy } = input;
  if (type && !knownOf(input).isPasted) return { original, modified, live };
  if (live === undefined) {
    const message =
      original === undefined
        ? 'With no Original and no Live, the object does not exist yet.'
        : 'Live is empty, so it is taken to equal Original: nobody else wrote.';
    notes.push({ code: 'no-live', message });
    const wasApplied = ABOUT[strategy].readsAnnotation && isObject(original) && !lastAppliedOf(original);
    return { original, modified, live: wasApplied ? withLastApplied(inNamespace(original, type)) : original };
  }
  if (original !== undefined || modified === undefined) return { original, modified, live };
  if (!isDeclarative(strategy) && kindOf(input.live) && !kindOf(input.modified)) {
    const message = 'Modified is a fragment, so it is read as only the fields to set. `null` removes one.';
    notes.push({ code: 'no-original', message });
    return { original: partNamedBy(modified, live) as JsonObject, modified, live };
  }
  const applied =
    senderOf(strategy).tool && !ABOUT[strategy].readsAnnotation ? undefined : lastAppliedOf(live);
  const taken = applied
    ? "it is read from Live's last-applied annotation"
    : isDeclarative(strategy)
      ? 'nothing is taken to have been applied before'
      : 'it is taken to equal Live';
  const hint = !applied && isDeclarative(strategy) && !isFromCluster(live) ? ` ${MANIFEST_IN_LIVE}` : '';
  notes.push({ code: 'no-original', message: `Original is empty, so ${taken}.${hint}` });
  return {
    original: applied ? asWritten(applied, modified) : isDeclarative(strategy) ? undefined : live,
    modified,
    live,
  };
}
