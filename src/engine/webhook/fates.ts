import type { Cluster } from '../cluster/cluster.ts';
import { applyJsonPatch } from '../json-patch/apply.ts';
import { createJsonPatch, type Operation } from '../json-patch/create.ts';
import type { ServedType } from '../kinds/model.ts';
import { decodeForWrite } from '../server/hold.ts';
import { runTimeline } from '../timeline/run.ts';
import type { Step } from '../senders/step.ts';
import type { StepResult } from '../timeline/types.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { childAt, formatPointer, valueAt, withValueAt, type Path } from '../value/path.ts';
import type { Decision, Rule } from '../value/trace.ts';
import { isInStatus, type Versions } from './approaches.ts';

export type Cause = 'defaulter' | 'round-trip';
/** `fails` is the operation that cannot be applied; `refused` are those of a request that is turned down. */
export type Fate = 'stored' | 'discarded' | 'pruned' | 'default-returns' | 'fails' | 'refused';

export interface Request {
  raw: JsonObject;
  oldObject?: JsonObject;
  toStatus: boolean;
  type: ServedType;
  cluster: Cluster;
}

export interface Outcome {
  code: number;
  message?: string;
  stored: JsonObject | null;
  fates: Fate[];
  /** What a real server would also have checked. */
  unchecked?: StepResult['unchecked'];
}

/** A pointer as keys and indexes, by the documents in which it leads somewhere. */
export function pathOf(pointer: string, documents: Json[]): Path {
  let holders: (Json | undefined)[] = documents;
  return pointer
    .split('/')
    .slice(1)
    .map((token) => {
      const step =
        holders.some((holder) => Array.isArray(holder)) && /^\d+$/.test(token)
          ? Number(token)
          : token.replaceAll('~1', '/').replaceAll('~0', '~');
      holders = holders.map((holder) => childAt(holder, step));
      return step;
    });
}

/** Which of the two stages changed the value that an operation is about. The defaulter comes first. */
export function causesOf({ path: pointer }: Operation, { raw, decoded, mutated }: Versions): Cause[] {
  const path = pathOf(pointer, [raw, mutated]);
  const differ = (a: Json, b: Json) => !jsonEqual(valueAt(a, path), valueAt(b, path));
  if (!differ(decoded, mutated)) return ['round-trip'];
  return differ(raw, decoded) ? ['defaulter', 'round-trip'] : ['defaulter'];
}

/** The server may add defaults to what a patch sets. */
export function contains(whole: Json | undefined, part: Json | undefined): boolean {
  if (typeof part !== 'object' || part === null || typeof whole !== 'object') return jsonEqual(whole, part);
  return Object.entries(part).every(([key, child]) =>
    contains(childAt(whole, Array.isArray(part) ? Number(key) : key), child),
  );
}

const SERVER_OWN = ['name', 'uid', 'resourceVersion', 'creationTimestamp', 'managedFields'].map((name) => [
  'metadata',
  name,
]);

/** What became of an operation. Its value is sought as the server decodes it: respelt, and without its zeros. */
function fatesIn(
  stored: JsonObject | null,
  patched: JsonObject,
  { raw, toStatus, type }: Pick<Request, 'raw' | 'toStatus' | 'type'>,
): (operation: Operation) => Fate {
  const decisions: Decision[] = [];
  const decoded = decodeForWrite(patched, type, { keepsNulls: true, trace: (made) => decisions.push(made) });
  const pointersOf = (wanted: Rule) =>
    decisions.flatMap(({ rule, address }) => (rule === wanted ? `${formatPointer(address as Path)}/` : []));
  const [pruned, defaulted] = [pointersOf('drop-unknown'), new Set(pointersOf('default'))];
  return (operation) => {
    const path = pathOf(operation.path, [raw, patched]);
    const [wanted, held] = [valueAt(patched, path), valueAt(stored, path)];
    const isOtherHalf = type.hasStatus && isInStatus(operation) !== toStatus;
    if (isOtherHalf && (type.origin !== 'built-in' || path[0] !== 'metadata')) return 'discarded';
    if (contains(held, wanted)) return 'stored';
    if (wanted === undefined) return toStatus && path[0] === 'metadata' ? 'discarded' : 'default-returns';
    const own = `${operation.path}/`;
    if (pruned.some((pointer) => own.startsWith(pointer) || pointer.startsWith(own))) return 'pruned';
    if (!wanted && defaulted.has(own)) return 'default-returns';
    return contains(held, valueAt(decoded.stored, path)) ? 'stored' : 'discarded';
  };
}

/** Sends the request to the model of the server, with a webhook that answers with `patch`. */
export function outcomeOf(patch: Operation[], { raw, oldObject, toStatus, type, cluster }: Request): Outcome {
  const patched = attempt(() => applyJsonPatch(raw, patch as Json[], { dialect: 'kubernetes' }));
  const live = oldObject ?? (toStatus ? raw : undefined);
  if (patched instanceof PatchError) {
    return {
      code: 500,
      message: `Internal error occurred: ${patched.upstream ?? patched.message}`,
      stored: null,
      fates: patch.map((_, index) => (index === patched.path?.[0] ? 'fails' : 'refused')),
    };
  }
  // A name that is still to be generated does not change what becomes of the patch.
  const named = withValueAt(raw, ['metadata', 'name'], valueAt(raw, ['metadata', 'name']) ?? 'generated');
  const object = withValueAt(
    named,
    ['metadata', 'resourceVersion'],
    live && (valueAt(live, ['metadata', 'resourceVersion']) ?? '1'),
  );
  const step: Step = live
    ? { action: 'update', manager: 'user', object, subresource: toStatus ? 'status' : undefined }
    : { action: 'create', manager: 'user', object };
  const admit = (received: JsonObject) =>
    createJsonPatch(
      received,
      SERVER_OWN.reduce<Json>((rest, path) => withValueAt(rest, path, valueAt(received, path)), patched),
    ) as Json;
  const [result] = runTimeline({ cluster, live, steps: [step] }, { admit });
  if (!result || result.code >= 400)
    return {
      code: result?.code ?? 500,
      message: result?.message,
      stored: null,
      fates: patch.map(() => 'refused'),
    };
  const fateOf = fatesIn(result.object, patched as JsonObject, { raw, toStatus, type });
  const fates = patch.map(fateOf);
  return { code: result.code, stored: result.object, fates, unchecked: result.unchecked };
}
