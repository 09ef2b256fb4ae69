import { allChanged, compareObjects, fieldsOf } from '../../apply/compare.ts';
import { difference, intersection } from '../../apply/field-set.ts';
import { applyShare, release } from '../../apply/ownership.ts';
import { builtInSchema } from '../../schema/built-in.ts';
import type { Schema } from '../../schema/model.ts';
import { jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { childAt, withValueAt } from '../../value/path.ts';
import type { Entry } from './entries.ts';
import type { Writer } from './tracking.ts';

// An entry names its fields as they are in the version that its manager used, so it is judged in that version.

function viewOf({ apiVersion }: Entry, { type }: Writer) {
  const { convert } = type.model;
  const schema = apiVersion !== type.apiVersion && convert && builtInSchema(apiVersion, type.kind);
  return schema ? { schema, convert, read: (object: JsonObject) => convert(object, apiVersion) } : undefined;
}

export const usesOtherVersion = (entry: Entry, writer: Writer): boolean =>
  viewOf(entry, writer) !== undefined;

/** What a write takes from each manager, and what it leaves them. */
export function settle(live: JsonObject, object: JsonObject, entries: readonly Entry[], writer: Writer) {
  const [taken, others]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const { schema = writer.type.schema, read = (same: JsonObject) => same } = viewOf(entry, writer) ?? {};
    const changes = compareObjects(read(live), read(object), schema);
    taken.push({
      ...entry,
      fields: intersection(entry.fields, difference(changes.written, writer.ignored, true)),
    });
    others.push({
      ...entry,
      fields: difference(entry.fields, difference(allChanged(changes), writer.ignored, true)),
    });
  }
  return { taken: taken.filter(({ fields }) => fields), others: others.filter(({ fields }) => fields) };
}

/** Removes what an applier named last time in another version, and names no longer. */
function pruneOtherVersion(
  merged: JsonObject,
  configuration: JsonObject,
  last: Entry,
  others: readonly Entry[],
  writer: Writer,
): JsonObject {
  const view = viewOf(last, writer);
  if (!view) return merged;
  const before = view.read(merged);
  const after = release(
    before,
    view.schema,
    last.fields,
    fieldsOf(view.read(configuration), view.schema),
    others,
  ).object;
  return jsonEqual(before, after) ? merged : view.convert(after as JsonObject, writer.type.apiVersion);
}

/** Converting brings back, as a zero, each field that Go always writes. The server then takes it for one that stays. */
function withAlwaysWritten(pruned: Json, live: Json | undefined, schema: Schema): Json {
  let kept = pruned;
  for (const [name, field] of schema.properties ?? []) {
    const [was, is] = [childAt(live, name), childAt(pruned, name)];
    if (field.goOmitEmpty || was === undefined) continue;
    kept = withValueAt(kept, [name], is === undefined ? was : withAlwaysWritten(is, was, field));
  }
  return kept;
}

/** An apply carried through as if forced, whatever versions its managers use. */
export function applyAcrossVersions(
  live: JsonObject,
  configuration: JsonObject,
  last: Entry | undefined,
  others: Entry[],
  writer: Writer,
) {
  const { schema } = writer.type;
  const isOther = (entry: Entry | undefined) => entry !== undefined && usesOtherVersion(entry, writer);
  const applied = applyShare(
    live,
    configuration,
    schema,
    isOther(last) ? undefined : last?.fields,
    others,
    writer,
  );
  if (![last, ...others].some(isOther)) return applied;
  const pruned = last
    ? pruneOtherVersion(applied.object as JsonObject, configuration, last, others, writer)
    : applied.object;
  const kept = withAlwaysWritten(pruned, live, schema) as JsonObject;
  // Pruning takes the object through each manager's version, and what one cannot hold is lost.
  const view = last && [last, ...others].map((entry) => viewOf(entry, writer)).find(Boolean);
  const object = view ? view.convert(view.read(kept), writer.type.apiVersion) : kept;
  return { ...applied, object, ...settle(live, object, others, writer) };
}
