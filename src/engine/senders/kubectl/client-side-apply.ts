import { createThreeWayMergePatch } from '../../merge-patch/create.ts';
import type { ServedType } from '../../kinds/model.ts';
import { withMetadata } from '../../server/managers/entries.ts';
import {
  LAST_APPLIED,
  LAST_APPLIED_PATH,
  lastAppliedOf,
  lastAppliedText,
} from '../../server/managers/last-applied.ts';
import { causeOf } from '../../server/refusal.ts';
import { createThreeWayStrategicPatch } from '../../strategic/patch.ts';
import { hasKeys, isObject, withoutNulls, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { objectAt, stringAt } from '../../value/path.ts';
import type { Trace } from '../../value/trace.ts';
import type { Connection } from '../connection.ts';
import { givesUp, readManifest } from './manifest.ts';

/** The manifest with a copy of itself in the last-applied annotation. In the copy, `annotations` is there even if empty. */
export function withLastApplied(manifest: JsonObject): JsonObject {
  const annotations = Object.fromEntries(
    Object.entries(objectAt(manifest, ['metadata', 'annotations']) ?? {}).map(([key, value]) => [
      key,
      value ?? '',
    ]),
  );
  return withMetadata(manifest, {
    annotations: { ...annotations, [LAST_APPLIED]: lastAppliedText(withMetadata(manifest, { annotations })) },
  });
}

export const threeWayPatchType = (type: ServedType | undefined) =>
  type?.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch';

export function threeWayPatch(
  original: Json,
  modified: Json,
  live: Json,
  type: ServedType | undefined,
  trace?: Trace,
): Json {
  return type?.origin === 'built-in'
    ? createThreeWayStrategicPatch(original, modified, live, type.schema, { trace })
    : createThreeWayMergePatch(original, modified, live, { trace });
}

/** `kubectl apply`. An empty patch is not sent at all. `lastApplied` stands in for the annotation. */
export function clientSideApply(
  connection: Connection,
  manifest: Json,
  { manager, lastApplied, strict = true }: { manager: string; lastApplied?: Json; strict?: boolean },
): void {
  const modified = withLastApplied(readManifest(manifest, connection));
  const live = connection.get();
  if (!live) {
    const body = withMetadata(withoutNulls(modified) as JsonObject, { resourceVersion: undefined });
    return void connection.send({ verb: 'create', body, manager, strict });
  }
  const original = lastApplied ?? lastAppliedOf(live);
  if (!original && stringAt(live, LAST_APPLIED_PATH)) {
    throw givesUp('error when applying patch: invalid JSON document', {
      message: "Live's last-applied annotation is not valid JSON.",
      address: LAST_APPLIED_PATH,
    });
  }
  const patch = attempt(() =>
    threeWayPatch(original ?? {}, modified, live, connection.type, connection.trace),
  );
  if (patch instanceof PatchError)
    throw givesUp(`error when applying patch: ${patch.upstream ?? patch.message}`, causeOf(patch));
  const request = { verb: threeWayPatchType(connection.type), body: patch, manager, strict } as const;
  connection.showPatch(request);
  if (isObject(patch) && hasKeys(patch)) connection.send(request);
}
