import { describeType, isObject, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { valueAt } from '../value/path.ts';
import { readTarget } from './kustomization.ts';
import { patchResource, throughStringMap } from './patch-resource.ts';
import { describeId, idOf, selecting, type ResourceId } from './targets.ts';
import type { MergeEvent, Overlaid, OverlayOptions, OverlayPatch } from './types.ts';

interface Entry extends Overlaid {
  index: number;
  firstId: ResourceId;
}

/** The resources, also by every identity that each has had. */
interface Build {
  entries: Entry[];
  byId: Map<string, Set<Entry>>;
}

function register({ byId }: Build, entry: Entry): void {
  const id = entry.after && describeId(idOf(entry.after));
  if (id) byId.set(id, (byId.get(id) ?? new Set<Entry>()).add(entry));
}

const LOCAL_CONFIG = ['metadata', 'annotations', 'config.kubernetes.io/local-config'];

function requireNamed(value: Json, what: string, advice = ''): asserts value is JsonObject {
  if (!isObject(value))
    throw new PatchError('not-a-manifest', `${what} is ${describeType(value)}, not an object.`);
  const { kind, name } = idOf(value);
  if (!kind || !name)
    throw new PatchError('not-a-manifest', `${what} needs a \`kind\` and a \`metadata.name\`${advice}.`);
}

function requireDistinct(entries: readonly Entry[]): void {
  const seen = new Set<string>();
  for (const { after } of entries) {
    const id = after && describeId(idOf(after));
    if (id && seen.has(id)) throw new PatchError('duplicate-key', `${id} is among the resources twice.`);
    if (id) seen.add(id);
  }
}

function reachedBy(entry: OverlayPatch, { entries, byId }: Build): Entry[] {
  // A caller of the library may pass anything.
  const [patch = null, written] = ['patch', 'target'].map((field) =>
    valueAt(entry as unknown as Json, [field]),
  );
  const target = readTarget(written, ['target']);
  if (!Array.isArray(patch))
    requireNamed(patch, 'A strategic patch', target ? ', though its target overrides them' : '');
  const isSeen = ({ index }: Entry) => index < (entry.among ?? Infinity);
  if (target) {
    const selects = selecting(target);
    return entries.filter(isSeen).filter(({ after, firstId }) => after && selects(after, firstId));
  }
  if (Array.isArray(patch)) throw new PatchError('invalid-patch', 'JSON 6902 operations need a `target`.');
  const id = idOf(patch);
  const named = [...(byId.get(describeId(id)) ?? [])].filter((each) => each.after && isSeen(each));
  if (named.length === 1) return named;
  if (named.length > 1)
    throw new PatchError('duplicate-key', `Several resources have been ${describeId(id)}.`);
  const near = entries
    .map(({ after }) => idOf(after))
    .find((own) => own.kind === id.kind && own.name === id.name);
  const hint = near
    ? ` There is ${describeId(near)}; with no \`target\`, version and namespace must match too.`
    : '';
  throw new PatchError('missing-path', `No resource is ${describeId(id)}.${hint}`);
}

function runPatch(patch: OverlayPatch, position: number, build: Build, { trace }: OverlayOptions): void {
  const reached = reachedBy(patch, build);
  if (reached.length === 0) trace?.({ problem: 'no-match', address: [], patch: position });
  for (const entry of reached) {
    const report =
      trace && ((event: MergeEvent) => trace({ ...event, patch: position, resource: entry.index }));
    entry.after &&= patchResource(entry.after, patch, report);
    entry.patches.push(position);
    register(build, entry);
  }
}

/** What becomes of each resource. The `path` of a patch's error starts with that patch's position. */
export function overlayEach(
  resources: readonly Json[],
  patches: readonly OverlayPatch[],
  options: OverlayOptions = {},
  isExcused = (_position: number, _error: PatchError) => false,
): Overlaid[] {
  const entries = resources.map((resource, index): Entry => {
    requireNamed(resource, `Resource ${index + 1}`);
    return { index, before: resource, after: resource, patches: [], firstId: idOf(resource) };
  });
  requireDistinct(entries);
  const build: Build = { entries, byId: new Map() };
  for (const entry of entries) register(build, entry);
  patches.forEach((patch, position) => {
    const error = attempt(() => runPatch(patch, position, build, options));
    if (!(error instanceof PatchError) || isExcused(position, error)) return;
    const path = [position, ...(error.path ?? [])];
    throw new PatchError(error.code, `Patch ${position + 1} fails the build. ${error.message}`, {
      path,
      upstream: error.upstream,
    });
  });
  requireDistinct(entries);
  return entries.map(({ before, after, patches: reached }) => {
    const built = after && throughStringMap(after, 'annotations');
    const isLocal = (valueAt(built, LOCAL_CONFIG) ?? 'false') !== 'false';
    return { before, after: isLocal ? null : built, patches: reached };
  });
}

/** kustomize's `patches:`, with the resources in the order given. It merges with no server, by rules of its own. */
export function applyOverlay(
  resources: readonly Json[],
  patches: readonly OverlayPatch[],
  options?: OverlayOptions,
): Json[] {
  return overlayEach(resources, patches, options).flatMap(({ after }) => after ?? []);
}
