import type { CaseRun } from '../case/types.ts';
import type { Finding } from '../explain/finding.ts';
import type { Place } from '../explain/types.ts';
import { code, listOf } from '../explain/wording.ts';
import { overlayEach } from '../overlay/apply.ts';
import { idOf } from '../overlay/targets.ts';
import type { Overlaid, OverlayEvent } from '../overlay/types.ts';
import { describeRequest } from '../timeline/play.ts';
import { locate } from '../value/address.ts';
import { appendAt } from '../value/collections.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import { findingFor, notRun } from './overlay-findings.ts';
import { overlayInputs, type OverlayInputs, type PlacedPatch } from './overlay-inputs.ts';
import { refusalAfter } from './overlay-refusal.ts';
import { keyOf, requireFewEnough } from './pairing.ts';
import type { Plan, Planned, Release } from './types.ts';

function placesOf({ address }: OverlayEvent, documents: Partial<Record<Place['role'], Json>>): Place[] {
  return Object.entries(documents).flatMap(([role, document]) => {
    const path = locate(document, address);
    return path ? [{ role: role as Place['role'], path }] : [];
  });
}

/** The form in which the panes show one resource. Its request is the last patch that reached it. */
function runOf(
  { cluster, sender }: Release,
  { before, after }: Overlaid,
  last: PlacedPatch | undefined,
): CaseRun {
  const request =
    last &&
    describeRequest({
      verb: Array.isArray(last.patch) ? 'json-patch' : 'strategic-merge-patch',
      body: last.patch,
    });
  const input = { strategy: sender, cluster, original: before, mergeOnly: true };
  return {
    status: 'ran',
    input,
    original: before,
    request,
    before,
    after,
    decisions: [],
    notes: [],
    unchecked: [],
  };
}

function plannedOf(
  release: Release,
  inputs: OverlayInputs,
  overlaid: Overlaid,
  index: number,
  events: readonly OverlayEvent[],
): Planned {
  const { before, after } = overlaid;
  const { apiVersion, kind, name } = idOf(before);
  const namespace = stringAt(before, ['metadata', 'namespace']);
  const identity = { apiVersion, kind, name, ...(namespace && { namespace }) };
  const last = inputs.patches[overlaid.patches.at(-1) ?? -1];
  const findings = events.map((event) => {
    const own = inputs.patches[event.patch] === last ? last : undefined;
    const documents = {
      original: inputs.role === 'original' ? before : undefined,
      patch: own?.patch,
      before,
      result: after,
    };
    const inModified = own?.entry
      ? [{ role: 'modified' as const, path: own.entry }]
      : placesOf(event, { modified: own?.patch });
    return findingFor(event, [...inModified, ...placesOf(event, documents)]);
  });
  const refusals = refusalAfter(
    release.cluster,
    overlaid,
    last ? [{ role: 'modified', path: last.entry ?? [] }] : [],
  );
  return {
    key: keyOf(identity),
    ...identity,
    change: after === null ? 'delete' : jsonEqual(before, after) ? 'unchanged' : 'update',
    before,
    after,
    restartsPods: false,
    findings: [...findings, ...refusals],
    unchecked: [],
    run: runOf(release, overlaid, last),
    sources: { ...(inputs.role && { [inputs.role]: index }), ...(last && { modified: last.index }) },
  };
}

/** A failed build has no output at all, so it is an error, placed at the patch that fails. */
function build({ resources, patches }: OverlayInputs) {
  const [events, doubts]: [OverlayEvent[], Finding<string>[]] = [[], []];
  /** A patch that comes after something that is not run cannot be blamed. */
  const isExcused = (position: number, { message }: { message: string }) => {
    const { unrun = [], index = 0, entry = [] } = patches[position] ?? {};
    if (unrun.length === 0) return false;
    const why = `${message} It may need what ${listOf(unrun, code)} would bring, so ask \`kustomize build\`.`;
    doubts.push(
      notRun(`Patch ${position + 1} is not run`, why, [{ role: 'modified', path: [index, ...entry] }]),
    );
    return true;
  };
  const trace = (event: OverlayEvent) => {
    const unmatched = { message: 'Its `target` matches nothing here.' };
    if (event.mishap !== 'no-match' || !isExcused(event.patch, unmatched)) events.push(event);
  };
  const built = attempt(() => overlayEach(resources, patches, { trace }, isExcused));
  if (!(built instanceof PatchError)) return { built, events, doubts };
  const [position, ...inside] = built.path ?? [];
  const patch = typeof position === 'number' ? patches[position] : undefined;
  throw new PatchError(built.code, built.message, {
    path: patch && ['modified', patch.index, ...(patch.entry ?? inside)],
  });
}

/** What `kustomize build` makes of each resource, in the shape of any other plan. */
export function planOverlay(release: Release): Plan {
  const inputs = overlayInputs(release);
  requireFewEnough(inputs.resources.length);
  if (inputs.resources.length === 0) {
    const message =
      'There is nothing to patch. Put the resources, or `kustomize build` of the base, into Original.';
    return {
      succeeded: true,
      objects: [],
      findings: inputs.findings,
      notes: [{ code: 'no-original', message, decisive: true }],
    };
  }
  const { built, events, doubts } = build(inputs);
  const byResource = new Map<number | undefined, OverlayEvent[]>();
  for (const event of events) appendAt(byResource, event.resource, event);
  const unmatched = (byResource.get(undefined) ?? []).map((event) => {
    const { index = 0, entry = [] } = inputs.patches[event.patch] ?? {};
    return findingFor(event, [{ role: 'modified', path: [index, ...entry, 'target'] }]);
  });
  const unchecked = inputs.findings.map(({ title }) => ({ reason: `${title}.` }));
  const objects = built.map((overlaid, index) => ({
    ...plannedOf(release, inputs, overlaid, index, byResource.get(index) ?? []),
    unchecked,
  }));
  const succeeded = !objects.some(({ findings }) => findings.some(({ kind }) => kind === 'refused'));
  return { succeeded, objects, findings: [...inputs.findings, ...doubts, ...unmatched], notes: [] };
}
