import {
  ABOUT,
  describeTotals,
  FATES,
  liveCommand,
  shortfallOf,
  worstFirst,
  type ObjectRole,
  type Plan,
  type Planned,
  type Strategy,
} from '../engine/internal.ts';
import { OBJECT_ROLES, type ReadPane } from './source.ts';
import type { ShownObject, ShownRelease } from './types.ts';

function presentObject(object: Planned, usualNamespace: string | undefined): ShownObject {
  const { key, kind, name, namespace, change, restartsPods, status, unchecked } = object;
  const findings = object.findings.filter(({ quiet }) => !quiet);
  const shortfall = shortfallOf(object.pods);
  const remarks = [
    status === 'OutOfSync' && status,
    restartsPods && 'restarts pods',
    findings.length > 0 && `${findings.length} ${findings.length === 1 ? 'finding' : 'findings'}`,
    unchecked.length > 0 && 'not fully checked',
  ];
  return {
    key,
    kind,
    name,
    namespace,
    isElsewhere: namespace !== undefined && namespace !== usualNamespace,
    change,
    fate: shortfall ? `stored, but ${shortfall}` : FATES[change],
    lacksPods: shortfall !== undefined,
    remarks: remarks.filter(Boolean).join(' · '),
    severity: (['error', 'warning'] as const).find((level) =>
      findings.some(({ severity }) => severity === level),
    ),
  };
}

/** The one that holds more than two thirds of the objects that have any. */
function usualNamespaceOf({ objects }: Plan): string | undefined {
  const namespaces = objects.flatMap(({ namespace }) => namespace ?? []).toSorted();
  const middle = namespaces[Math.floor(namespaces.length / 2)];
  return namespaces.filter((namespace) => namespace === middle).length > (2 / 3) * namespaces.length
    ? middle
    : undefined;
}

const placeIn = ({ source }: ReadPane) =>
  source &&
  (source.opening?.() ?? {
    line: source.rangeOf([])?.line,
    nameLine: source.rangeOf(['metadata', 'name'])?.line,
  });

function failureOf({ objects }: Plan, chosen: Planned | undefined): string | undefined {
  const refused = objects.filter(({ change }) => change === 'refused').length;
  if (refused > 0) return `${refused} of ${objects.length} refused`;
  const short = objects.filter(({ pods }) => shortfallOf(pods)).length;
  const own = shortfallOf(chosen?.pods);
  if (short > 1) return `${short} workloads lack pods`;
  if (own) return `Stored, but ${own}`;
  if (short === 0) return undefined;
  // The words beside it are about the chosen object.
  return chosen ? 'Another object lacks pods' : '1 workload lacks pods';
}

function deletionsOf({ objects }: Plan, chosen: Planned | undefined): string | undefined {
  const { length } = objects.filter((object) => object.change === 'delete' && object !== chosen);
  return length > 0 ? `${length} other ${length === 1 ? 'object is' : 'objects are'} deleted.` : undefined;
}

const subjectOf = (object: Planned | undefined) => `${object?.kind} \`${object?.name}\``;

const troubleOf = (object: Planned | undefined) =>
  object?.findings.find(({ severity, quiet }) => severity !== 'info' && !quiet);

function troubleBeside(objects: readonly Planned[], chosen: Planned | undefined): ShownRelease['elsewhere'] {
  const other = troubleOf(chosen) ? undefined : objects.find(troubleOf);
  const found = troubleOf(other);
  if (!other || !found) return undefined;
  const { kind, severity, title } = found;
  return { key: other.key, subject: subjectOf(other), finding: { kind, severity, title } };
}

export function presentRelease(
  plan: Plan,
  chosen: Planned | undefined,
  panes: Record<ObjectRole, ReadPane>,
  sender: Strategy,
): ShownRelease {
  const [usualNamespace, objects] = [usualNamespaceOf(plan), worstFirst(plan.objects)];
  return {
    totals: describeTotals(plan),
    objects: objects.map((object) => presentObject(object, usualNamespace)),
    failure: failureOf(plan, chosen),
    deletions: deletionsOf(plan, chosen),
    elsewhere: troubleBeside(objects, chosen),
    chosen: chosen?.key,
    subject: subjectOf(chosen),
    lines: Object.fromEntries(OBJECT_ROLES.map((role) => [role, placeIn(panes[role])])),
    lacking: ABOUT[sender].overlay
      ? []
      : OBJECT_ROLES.filter(
          (role) => panes[role].documents.length > 0 && chosen?.sources[role] === undefined,
        ),
    liveCommand: ABOUT[sender].overlay ? undefined : liveCommand(plan),
  };
}
