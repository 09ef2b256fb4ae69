import { saysQuotaIsFull } from '../../controllers/pods.ts';
import { analysisOf } from '../../explain/analysis.ts';
import { isMiss } from '../../explain/diagnose.ts';
import { listFindings } from '../../explain/explain.ts';
import type { Finding } from '../../explain/finding.ts';
import { accountOf } from '../../explain/guards/accounts.ts';
import { pathInModified } from '../../explain/guards/written.ts';
import type { Fix } from '../../explain/types.ts';
import { capitalized, listOf } from '../../explain/wording.ts';
import type { Json } from '../../value/json.ts';
import type { Memo } from '../../value/collections.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { withValueAt } from '../../value/path.ts';
import { planRelease } from '../plan.ts';
import { shortfallOf } from '../shortfall.ts';
import type { Plan, Release, Sent } from '../types.ts';
import { cureFor, type Cure } from './cures.ts';
import { refusalOf, securityWarningOf } from './findings.ts';

/** The server stops at the first guard, so one cure may uncover the need for the next. */
const MOST_CURES = 4;

function withCure(document: Json, { edits }: Cure, { run }: Sent): Json | undefined {
  let cured = document;
  for (const { address, value } of edits) {
    const path = run && pathInModified(analysisOf(run), address);
    if (!path) return undefined;
    cured = withValueAt(cured, path, value);
  }
  return cured;
}

const fails = ({ change, pods }: Sent) =>
  change === 'refused' || shortfallOf(pods) !== undefined || pods?.replacement !== undefined;

/** It is admitted with all its pods and nothing unchecked, and neither it nor another object is the worse for it. */
function isMended(object: Sent, fixed: Sent, plan: Plan<Sent>, fixedPlan: Plan<Sent>): boolean {
  const missesOf = ({ run }: Sent) => (run ? listFindings(run).filter(isMiss) : []).map(({ code }) => code);
  const [known, working] = [
    missesOf(object),
    new Set(
      plan.objects.filter((other) => !fails(other) && other.change !== 'not-reached').map(({ key }) => key),
    ),
  ];
  return (
    fixed.run !== undefined &&
    !fails(fixed) &&
    fixed.unchecked.length === 0 &&
    (object.change === 'refused' || missesOf(fixed).every((code) => known.includes(code))) &&
    !fixedPlan.objects.some((other) => working.has(other.key) && fails(other))
  );
}

interface Attempt {
  fixes: Fix[];
  /** What stood in the way of a fix that was tried. */
  obstacle?: string;
}

/** The edit of Modified that meets one objection and any refusal behind it, if planning the release again shows that. */
export function fixFor({ kind }: Finding<string>, object: Sent, { release, plan, memo }: Planning): Attempt {
  const objectionOf = kind === 'warned' ? securityWarningOf : refusalOf;
  const index = object.sources.modified ?? -1;
  let [current, document] = [object, release.modified?.[index]];
  const cures: Cure[] = [];
  while (cures.length < MOST_CURES && object.run?.input.patch === undefined) {
    const objection = objectionOf(current) ?? refusalOf(current);
    const cure = objection && cureFor(objection, current);
    const modified = cure && document !== undefined ? withCure(document, cure, current) : undefined;
    if (!cure || modified === undefined) break;
    cures.push(cure);
    const next = attempt(() =>
      planRelease({ ...release, modified: release.modified?.with(index, modified) }, memo),
    );
    const fixed = next instanceof PatchError ? undefined : next.objects.find(({ key }) => key === object.key);
    if (!fixed || next instanceof PatchError) break;
    if (!objectionOf(fixed) && isMended(object, fixed, plan, next))
      return { fixes: [{ ...describe(cures), change: { modified } }] };
    [current, document] = [fixed, modified];
  }
  const isNews = current !== object && !(lacksRoom(object) && lacksRoom(current));
  return { fixes: [], obstacle: isNews ? obstacleAfter(cures, current) : undefined };
}

const lacksRoom = (object: Sent) => saysQuotaIsFull(refusalOf(object)?.message ?? '');

/** What the cures that were tried would gain, and what then refuses. */
function obstacleAfter(cures: Cure[], cured: Sent): string | undefined {
  const refusal = refusalOf(cured);
  if (!refusal) return undefined;
  const isRefused = cured.change === 'refused';
  const { title, message } = accountOf(
    refusal,
    isRefused ? 'it' : cured.pods?.created ? 'the rest' : 'its pods',
  );
  const outcome = isRefused ? 'it is still refused' : `it gets ${shortfallOf(cured.pods)}`;
  return `If you ${actionsOf(cures)}, ${outcome}: ${title.replace(/^The /, 'the ')}. ${message}`;
}

const each = (cures: Cure[], part: 'action' | 'cost') => [...new Set(cures.map((cure) => cure[part]))];

const actionsOf = (cures: Cure[]) =>
  listOf(each(cures, 'action'), String, MOST_CURES).replace(/(?<=`,? (?:and )?)add the missing /g, '');

const describe = (cures: Cure[]): Omit<Fix, 'change'> => ({
  label: capitalized(actionsOf(cures)),
  cost: each(cures, 'cost').join(' '),
});

/** A plan, and what it was made from. */
export interface Planning {
  release: Release;
  plan: Plan<Sent>;
  memo: Memo;
}
