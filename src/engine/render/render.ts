import type { Finding } from '../explain/finding.ts';
import type { Place } from '../explain/types.ts';
import { code, listOf } from '../explain/wording.ts';
import { overlayEach } from '../overlay/apply.ts';
import type { Overlaid, OverlayEvent } from '../overlay/types.ts';
import { locate } from '../value/path.ts';
import { appendAt } from '../value/collections.ts';
import type { Json } from '../value/json.ts';
import { requireFewEnough } from '../value/limits.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Unchecked } from '../value/trace.ts';
import { findingFor, notRun } from './findings.ts';
import {
  describeGap,
  overlayInputs,
  type OverlayInputs,
  type OverlaySources,
  type PlacedPatch,
} from './inputs.ts';
import type { Gap } from './tree.ts';

export interface RenderedResource extends Pick<Overlaid, 'before' | 'after'> {
  /** The pane that has it, unless it was looked up. */
  role?: 'original' | 'live';
  /** The last patch that reached it. */
  last?: PlacedPatch;
  findings: Finding<string>[];
}

export interface Rendered {
  resources: RenderedResource[];
  /** About no one resource. */
  findings: Finding<string>[];
  /** What kustomize would do and this does not. */
  unchecked: Unchecked[];
}

function placesOf({ address }: OverlayEvent, documents: Partial<Record<Place['role'], Json>>): Place[] {
  return Object.entries(documents).flatMap(([role, document]) => {
    const path = locate(document, address);
    return path ? [{ role: role as Place['role'], path }] : [];
  });
}

function resourceOf(
  inputs: OverlayInputs,
  { before, after, patches }: Overlaid,
  index: number,
  events: readonly OverlayEvent[],
): RenderedResource {
  const role = inputs.pasted && index < inputs.pasted.count ? inputs.pasted.role : undefined;
  const last = inputs.patches[patches.at(-1) ?? -1];
  const findings = events.map((event) => {
    const own = inputs.patches[event.patch] === last ? last : undefined;
    const documents = {
      original: role === 'original' ? before : undefined,
      patch: own?.patch,
      before,
      result: after,
    };
    const inModified = own?.entry
      ? [{ role: 'modified' as const, path: own.entry }]
      : placesOf(event, { modified: own?.patch });
    return findingFor(event, [...inModified, ...placesOf(event, documents)]);
  });
  return { before, after, role, last, findings };
}

const GAPS: Record<Gap['what'], (names: string, isSeveral: boolean) => [title: string, message: string]> = {
  field: (names, isSeveral) => [
    `${names} ${isSeveral ? 'are' : 'is'} not run`,
    'Only patches are. What `kustomize build` prints has the rest done too.',
  ],
  patch: (names) => [
    `${names}: not found, so not run`,
    'Add each patch file, or write it inline under `patch`.',
  ],
  resource: (names) => [
    `${names}: not read`,
    'Give the folder that holds the whole tree, or put the output of `kustomize build` for the base into Original.',
  ],
};

const findingsOfGaps = ({ gaps, index }: OverlayInputs): Finding<string>[] =>
  Object.entries(GAPS).flatMap(([what, word]) => {
    const own = gaps.filter((gap) => gap.what === what);
    const places = own.map(({ entry }) => ({ role: 'modified' as const, path: [index, ...entry] }));
    return own.length > 0 ? notRun(...word(listOf(own, describeGap, 10), own.length > 1), places) : [];
  });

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
    if (event.problem !== 'no-match' || !isExcused(event.patch, unmatched)) events.push(event);
  };
  const built = attempt(() => overlayEach(resources, patches, { trace }, isExcused));
  if (!(built instanceof PatchError)) return { built, events, doubts };
  const [position, ...inside] = built.path ?? [];
  const patch = typeof position === 'number' ? patches[position] : undefined;
  throw new PatchError(built.code, built.message, {
    path: patch && ['modified', patch.index, ...(patch.entry ?? inside)],
  });
}

/** What `kustomize build` makes of each resource. Nothing is sent. */
export function renderOverlay(sources: OverlaySources): Rendered {
  const inputs = overlayInputs(sources);
  requireFewEnough(inputs.resources.length);
  const gaps = findingsOfGaps(inputs);
  if (inputs.resources.length === 0) return { resources: [], findings: gaps, unchecked: [] };
  const { built, events, doubts } = build(inputs);
  const byResource = new Map<number | undefined, OverlayEvent[]>();
  for (const event of events) appendAt(byResource, event.resource, event);
  const unmatched = (byResource.get(undefined) ?? []).map((event) => {
    const { index = 0, entry = [] } = inputs.patches[event.patch] ?? {};
    return findingFor(event, [{ role: 'modified', path: [index, ...entry, 'target'] }]);
  });
  return {
    resources: built.map((overlaid, index) =>
      resourceOf(inputs, overlaid, index, byResource.get(index) ?? []),
    ),
    findings: [...gaps, ...doubts, ...unmatched],
    unchecked: gaps.map(({ title }) => ({ reason: `${title}.` })),
  };
}
