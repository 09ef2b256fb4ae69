import { applyShare } from '../../apply/ownership.ts';
import type { ServedType } from '../../kinds/model.ts';
import { applyMergePatch } from '../../merge-patch/apply.ts';
import { createThreeWayMergePatch } from '../../merge-patch/create.ts';
import { applierIn, readEntries, withoutEmptyAnnotations } from '../../server/managers/entries.ts';
import { LAST_APPLIED_PATH, lastAppliedOf } from '../../server/managers/last-applied.ts';
import { Refusal } from '../../server/refusal.ts';
import { applyStrategicPatch, createThreeWayStrategicPatch } from '../../strategic/patch.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { Connection, SyncCheck } from '../connection.ts';
import { differencesBetween } from '../tools/differences.ts';
import { isInClientGo } from '../tools/requests.ts';
import type { Ignored } from './ignore.ts';
import { asIfTracked } from './tracking.ts';
import { CLAIMS, normalized, trimmedTo, withDefaults } from './normalize.ts';

export const MANAGER = 'argocd-controller';

/** Live and the manifest, normalised and without what is ignored. */
interface Sides {
  connection: Connection;
  stored: JsonObject;
  manifest: JsonObject;
  live: JsonObject;
  wanted: JsonObject;
  clean: (object: JsonObject) => JsonObject;
}

/** Each diff gives Live, and what it predicts that a sync would make of it. */
type Diff = (sides: Sides) => [live: JsonObject, predicted: JsonObject];

function patched(original: JsonObject, wanted: JsonObject, live: JsonObject, type: ServedType): JsonObject {
  // Where lists are replaced whole, Argo CD first hides the fields that it never sent, so a default there is no drift.
  if (!isInClientGo(type))
    return applyMergePatch(
      live,
      createThreeWayMergePatch(original, wanted, trimmedTo(original, live)),
    ) as JsonObject;
  const claims = type.kind === 'StatefulSet' ? valueAt(live, CLAIMS) : undefined;
  const seen = claims ? withValueAt(live, CLAIMS, trimmedTo(valueAt(original, CLAIMS), claims)) : live;
  return applyStrategicPatch(
    live,
    createThreeWayStrategicPatch(original, wanted, seen, type.schema),
    type.schema,
  );
}

const legacy: Diff = ({ connection: { type }, stored, live, wanted, clean }) => {
  const applied = lastAppliedOf(stored);
  const original = applied ? withoutEmptyAnnotations(clean(applied)) : wanted;
  const from = (base: JsonObject) => patched(base, withoutEmptyAnnotations(wanted), live, type);
  // Where the annotation makes the patch fail, Argo CD does without it.
  const predicted = attempt(() => from(original));
  return [
    withDefaults(live, type),
    withDefaults(predicted instanceof PatchError ? from(wanted) : predicted, type),
  ];
};

const structuredMerge: Diff = ({ connection: { type }, stored, live, wanted }) => {
  const entries = readEntries(stored, type.schema);
  const own = applierIn(entries, MANAGER);
  const merged: Json = applyShare(
    live,
    wanted,
    type.schema,
    own?.fields,
    entries.filter((entry) => entry !== own),
  ).object;
  const shown = (object: JsonObject) => withDefaults(withValueAt(object, LAST_APPLIED_PATH, undefined), type);
  return [shown(live), shown(merged as JsonObject)];
};

const serverSide: Diff = ({ connection, manifest, live, clean }) => [
  live,
  clean(connection.foresee({ verb: 'apply', body: manifest, manager: MANAGER, force: true }) ?? live),
];

const DIFFS = {
  legacy: { name: 'legacy diff', diff: legacy },
  structured: { name: 'structured-merge diff', setting: 'ServerSideApply=true', diff: structuredMerge },
  server: { name: 'server-side diff', setting: 'ServerSideDiff=true', diff: serverSide },
};

function verdictOf(diff: Diff, sides: Sides): Pick<SyncCheck, 'status' | 'differences' | 'failure'> {
  try {
    const differences = differencesBetween(...diff(sides), sides.connection.type.schema);
    return { status: differences.length > 0 ? 'OutOfSync' : 'Synced', differences };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof PatchError)) throw error;
    return { status: 'Unknown', differences: [], failure: error.message };
  }
}

/** An object is OutOfSync if it is missing, or if what a sync is predicted to make of it differs from Live. */
export function compareWithLive(
  connection: Connection,
  written: JsonObject,
  ignored: Ignored,
  inUse: keyof typeof DIFFS,
): SyncCheck[] {
  const stored = connection.get();
  const clean = (object: JsonObject) => ignored.strip(normalized(object, connection.type));
  const manifest = stored ? ignored.yieldTo(stored, written) : written;
  const sides = stored && {
    connection,
    stored,
    manifest,
    live: clean(asIfTracked(stored, manifest)),
    wanted: clean(manifest),
    clean,
  };
  return Object.entries(DIFFS).map(([id, { diff, ...about }]) => ({
    ...about,
    inUse: id === inUse,
    ...(sides ? verdictOf(diff, sides) : { status: 'OutOfSync', differences: [] }),
  }));
}
