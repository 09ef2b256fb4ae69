import { difference } from '../../apply/field-set.ts';
import { conflictError, conflictsOf } from '../../apply/ownership.ts';
import { compareText } from '../../value/go-text.ts';
import { isObject, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { stringAt, withValueAt } from '../../value/path.ts';
import { causeOf, Refusal } from '../refusal.ts';
import { sameManager, type Entry } from './entries.ts';
import { fieldsStillAsApplied, LAST_APPLIED_PATH, lastAppliedText } from './last-applied.ts';
import { applyAcrossVersions } from './other-versions.ts';
import { emptyObject, NEVER_OWNED, trackUpdate, untrackable, type Writer } from './tracking.ts';

/** The server gives this manager's applies special rights, to ease the move from client-side apply. */
export const KUBECTL = 'kubectl';

function describeManager({ manager, subresource, operation, apiVersion }: Entry): string {
  return `${JSON.stringify(manager)}${subresource && ` with subresource "${subresource}"`}${operation === 'Update' ? ` using ${apiVersion}` : ''}`;
}

function conflictRefusal(taken: Entry[]): Refusal {
  const identity = ({ manager, operation, apiVersion, subresource }: Entry) =>
    JSON.stringify({
      manager,
      operation,
      apiVersion: operation === 'Update' ? apiVersion : undefined,
      subresource: subresource || undefined,
    });
  const groups = taken
    .sort((a, b) => compareText(identity(a), identity(b)))
    .map((entry) => ({ who: describeManager(entry), conflicts: conflictsOf(entry) }));
  const conflicts = groups.flatMap((group) => group.conflicts);
  const message =
    conflicts.length === 1
      ? `1 conflict: conflict with ${groups[0]?.who}: ${conflicts[0]?.field}`
      : `${conflicts.length} conflicts: ${groups.flatMap(({ who, conflicts: own }) => [`conflicts with ${who}:`, ...own.map(({ field }) => `- ${field}`)]).join('\n')}`;
  return new Refusal(409, `Apply failed with ${message}`, {
    conflicts,
    cause: causeOf(conflictError(conflicts)),
  });
}

function subjectOf(object: JsonObject, { type }: Writer): string {
  const [namespace, name] = ['namespace', 'name'].map((field) => stringAt(object, ['metadata', field]) ?? '');
  return `${namespace}/${name}; ${type.apiVersion.includes('/') ? '' : '/'}${type.apiVersion}, Kind=${type.kind}`;
}

const untypedRefusal = (failure: string, error: PatchError) =>
  new Refusal(500, `${failure}: ${error.upstream}`, { cause: causeOf(error) });

/** An object without managedFields is first given to one manager, whole. */
function firstEntries(stored: JsonObject, writer: Writer): Entry[] {
  const { type } = writer;
  const error = type.origin === 'built-in' && untrackable(stored, type);
  if (error)
    throw untypedRefusal(
      `failed to create manager for existing fields: failed to convert new object (${subjectOf(stored, writer)}) to smd typed`,
      error,
    );
  return (
    trackUpdate(emptyObject(type), stored, [], { ...writer, manager: 'before-first-apply', at: undefined }) ??
    []
  );
}

/** Merges a configuration into `stored`, which comes without its managedFields. The result is not decoded yet. */
export function applyConfiguration(
  stored: JsonObject | undefined,
  known: readonly Entry[],
  configuration: JsonObject,
  force: boolean,
  writer: Writer,
) {
  const { type, manager, subresource, now } = writer;
  const live = stored ?? emptyObject(type);
  const entries = stored && known.length === 0 ? firstEntries(stored, writer) : known;
  const self = {
    manager,
    operation: 'Apply',
    apiVersion: type.apiVersion,
    subresource,
    time: now,
    fields: undefined,
  } as const;
  const last = entries.find((entry) => sameManager(entry, self));
  const applied = attempt(() =>
    applyAcrossVersions(
      live,
      configuration,
      last,
      entries.filter((entry) => entry !== last),
      writer,
    ),
  );
  if (applied instanceof PatchError)
    throw untypedRefusal(
      `failed to create typed patch object (${subjectOf(configuration, writer)})`,
      applied,
    );
  if (!force && applied.taken.length > 0) {
    const free = manager === KUBECTL ? fieldsStillAsApplied(live, type.schema) : undefined;
    const contested = applied.taken
      .map((entry) => ({ ...entry, fields: difference(entry.fields, free) }))
      .filter(({ fields }) => fields);
    if (contested.length > 0) throw conflictRefusal(contested);
  }
  let object = isObject(applied.object) ? applied.object : {};
  const time = object === live ? (last?.time ?? '') : now;
  if (manager === KUBECTL && stringAt(object, LAST_APPLIED_PATH))
    object = withValueAt(object, LAST_APPLIED_PATH, lastAppliedText(configuration));
  const fields = difference(applied.fields, NEVER_OWNED);
  return { object, entries: fields ? [...applied.others, { ...self, time, fields }] : applied.others };
}
