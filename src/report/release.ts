import { distance } from 'fastest-levenshtein';
import {
  ABOUT,
  withFindings,
  worstFirst,
  type ObjectRole,
  type Plan,
  type Planned,
} from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import { presentRelease } from './objects.ts';
import { readPlan, type PlanInputs, type ReadPlan } from './plan.ts';
import { OBJECT_ROLES, type ReadPane } from './source.ts';
import type { ShownRelease } from './types.ts';

type Panes = Record<ObjectRole, ReadPane>;

/** Many objects, of which the panes are about one. */
export interface ReadRelease {
  plan: Plan;
  chosen?: Planned;
  panes: Panes;
  shown: ShownRelease;
}

/** The keys that may be typed into a name before the next answer. */
const RENAMING_DISTANCE = 2;

function renamed(objects: readonly Planned[], chosen: string): Planned | undefined {
  const away = ({ key }: Planned) => distance(chosen, key);
  return objects
    .filter((object) => away(object) <= RENAMING_DISTANCE)
    .toSorted((a, b) => away(a) - away(b))[0];
}

function choose({ objects }: Plan, chosen: string | undefined, panes: Panes): Planned | undefined {
  const isPicked = ({ sources }: Planned) =>
    OBJECT_ROLES.every((role) => !panes[role].source || sources[role] === panes[role].picked);
  if (chosen === undefined) return objects.find(isPicked);
  const named = objects.find(({ key, kind, name }) => chosen === key || chosen === `${kind} ${name}`);
  return named ?? renamed(objects, chosen) ?? worstFirst(objects)[0];
}

/** The plan with its findings, and the object on screen. Nothing, if picks alone choose and name no one object. */
export function readRelease(
  cache: ReportCache,
  texts: { chosen?: string },
  inputs: PlanInputs,
  { plan: sent, built = [] }: ReadPlan,
  picked: Panes,
): ReadRelease | undefined {
  if (!sent) return undefined;
  const { sender, patch, patchTarget } = inputs;
  let plan = withFindings(sent);
  const wanted = texts.chosen ?? (ABOUT[sender].overlay || built.length > 0 ? '' : undefined);
  const key = choose(plan, wanted, picked)?.key;
  if (key === undefined && wanted === undefined) return undefined;
  // A patch that is for none of these objects is for the one on screen.
  const isAimed = plan.objects.some((object) => object.key === patchTarget?.key);
  const aimed =
    patch && !isAimed ? readPlan(cache, { ...inputs, patchTarget: { ...patchTarget, key } }).plan : undefined;
  if (aimed) plan = withFindings(aimed);
  const chosen = plan.objects.find((object) => object.key === key);
  const narrowed = (role: ObjectRole): ReadPane => {
    const { documents } = picked[role];
    // What a tree builds is in no one document.
    const index = built.includes(role) ? undefined : chosen?.sources[role];
    return { documents, picked: index ?? 0, source: index === undefined ? undefined : documents[index] };
  };
  const panes = { original: narrowed('original'), modified: narrowed('modified'), live: narrowed('live') };
  const patched = patch && (isAimed ? patchTarget?.key : key);
  return { plan, chosen, panes, shown: { ...presentRelease(plan, chosen, panes, sender), patched } };
}
