import { formatAddress } from '../../value/path.ts';
import { jsonEqual, type Json } from '../../value/json.ts';
import { destroysData } from '../deletion.ts';
import { diagnose, isMiss, type Issue } from '../diagnose.ts';
import { differencesBetween } from '../facts/outcomes.ts';
import { annotationReading, ownerReadings } from '../facts/readings.ts';
import { regionOf } from '../facts/region.ts';
import { findThroughRenames } from '../facts/renames.ts';
import { isHollow } from '../facts/values.ts';
import type { Analysis } from '../analysis.ts';
import { fitsSender } from '../fitting.ts';
import type { Fix } from '../types.ts';
import type { Candidate } from './candidate.ts';
import { otherStrategies } from './strategies.ts';

const MOST_FIXES = 3;
const PROMISES: Partial<Record<Issue['kind'], Candidate['leaves']>> = {
  lost: 'as-live',
  'left-behind': 'gone',
};

/** A candidate's run, beside the run without it, under one reading of the documents. */
interface Trial {
  issue: Issue;
  candidate: Candidate;
  without: Analysis;
  fixed: Analysis;
}

const ownFields = ({ issue, candidate }: Trial) =>
  candidate.only ?? issue.fields.map(({ address }) => address);
function ownRegion(trial: Trial) {
  // A renamed item has two addresses, of which the finding knows one.
  const lists = trial.issue.fields.flatMap(
    ({ lineage }) => lineage.find(({ isRenamed }) => isRenamed)?.parent ?? [],
  );
  return regionOf([
    ...lists,
    ...[...ownFields(trial), ...(trial.candidate.touches ?? [])].map((address) => ({ address })),
  ]);
}

/** A client may send several requests and only warn of a refused one. */
const isAcceptedAndChecked = ({ fixed: { isRefused, run } }: Trial) =>
  !isRefused && run.unchecked.length === 0 && !run.verdict?.exchanges.some(({ refusal }) => refusal);

function keepsItsPromise(trial: Trial): boolean {
  const promise = trial.candidate.leaves ?? PROMISES[trial.issue.kind];
  const promised = trial.candidate.only ?? trial.issue.foremost.map(({ address }) => address);
  return promised.every((address) => {
    const { root } = trial.fixed;
    const field =
      promise === 'gone' ? root.find(address, 'before') : findThroughRenames(trial.fixed)(address);
    const { before, result } = field?.values ?? {};
    if (promise !== 'gone') return promise !== 'as-live' || jsonEqual(before, result);
    // What has a default cannot be absent. For `replicas` that is no cure: it scales.
    const isReset =
      field &&
      field.selector !== 'replicas' &&
      trial.fixed.decisionAt(field, 'default') &&
      !jsonEqual(before, result);
    return isHollow(result) || isReset;
  });
}

/** The finding is gone, and none has come that the run did not have. */
function bringsNoFinding(trial: Trial): boolean {
  const { issue, candidate, without, fixed } = trial;
  const isOwn = ownRegion(trial);
  const signatures = ({ code, fields }: Issue) =>
    fields.length > 0 ? fields.map(({ address }) => `${code} ${formatAddress(address)}`) : [code];
  const known = new Set(diagnose(without).flatMap(signatures));
  // A refusal hides what else the request would have met, which the fix is not to blame for unless it sends another.
  const isUncovered = ({ kind, severity }: Issue) =>
    without.isRefused &&
    (kind !== 'lost' || severity !== 'error') &&
    (!candidate.change.strategy || kind === 'unsafe-in-a-race');
  return diagnose(fixed).every((other) => {
    const onOwn = other.fields.filter(isOwn);
    if (other.kind === candidate.accepts && onOwn.length === other.fields.length) return true;
    if (other.code === issue.code && (onOwn.length > 0 || other.fields.length === 0)) return false;
    if (other.severity === 'info' || other.kind === 'uncertain') return true;
    if (onOwn.length > 0 && isMiss(other)) return false;
    // A patch that is made from the result leaves behind no more than that does.
    if (other.kind === 'left-behind' && candidate.change.patch !== undefined) return true;
    return isUncovered(other) || signatures(other).every((signature) => known.has(signature));
  });
}

/** Beyond its own fields it changes nothing, but to spare a value of Live's or to cure another finding. */
function touchesNothingElse(trial: Trial): boolean {
  const { without, fixed } = trial;
  if (without.isRefused) return true;
  const isOwn = ownRegion(trial);
  const isMissed = regionOf(
    diagnose(without)
      .filter(isMiss)
      .flatMap(({ fields }) => fields),
  );
  const serverMade = (address: Parameters<typeof formatAddress>[0]) => {
    const field = fixed.root.find(address, 'result');
    return field && fixed.decisionOver(field, 'default', 'allocate');
  };
  return differencesBetween(without, fixed).every(
    (field) =>
      isOwn(field) ||
      isMissed(field) ||
      jsonEqual(field.values.before, field.values.other) ||
      serverMade(field.address),
  );
}

const DEMANDS = [isAcceptedAndChecked, keepsItsPromise, bringsNoFinding, touchesNothingElse];

function isSafe(analysis: Analysis, issue: Issue, candidate: Candidate): boolean {
  const holds = (without: Analysis | undefined, fixed: Analysis | undefined) =>
    without !== undefined &&
    fixed !== undefined &&
    DEMANDS.every((demand) => demand({ issue, candidate, without, fixed }));
  const fixed = analysis.with(candidate.change);
  if (candidate.reframes) return fixed !== undefined;
  if (!fixed || !holds(analysis, fixed)) return false;
  const wasApplied =
    analysis.patchType === 'apply' || (analysis.readsAnnotation && analysis.run.input.live === undefined);
  return [...ownerReadings(fixed, !wasApplied), annotationReading(fixed)].every(
    (reading) => !reading || holds(analysis.with(reading.change), fixed.with(reading.change)),
  );
}

const isSameEdit = (one: Candidate, other: Candidate) =>
  one.change.modified !== undefined && jsonEqual(one.change as Json, other.change as Json);

/** A refusal hides what the request would destroy, and a fix for it lets that happen. */
function wholeCostOf(analysis: Analysis, { change, cost }: Candidate): string {
  const fixed = analysis.isRefused ? analysis.with(change) : undefined;
  const losses = (fixed ? diagnose(fixed) : []).filter(destroysData).map(({ title }) => `${title}.`);
  return [cost, ...losses].filter(Boolean).join(' ');
}

/** The changes that were seen to cure a finding, safely and under every reading. */
export function fixesFor(analysis: Analysis, issue: Issue): Fix[] {
  const mayNeedAnotherWay = issue.severity !== 'info' && issue.kind !== 'uncertain';
  const candidates = [...issue.candidates(), ...(mayNeedAnotherWay ? otherStrategies(analysis) : [])];
  const safe: Candidate[] = [];
  for (const candidate of candidates) {
    if (safe.length >= MOST_FIXES && !issue.quiet) break;
    if (!candidate || !fitsSender(analysis, candidate.change)) continue;
    const isRepeat = safe.some(
      (other) =>
        other.label === candidate.label ||
        (other.goal && other.goal === candidate.goal) ||
        isSameEdit(other, candidate),
    );
    if (!isRepeat && isSafe(analysis, issue, candidate)) safe.push(candidate);
  }
  return safe.map((candidate) => {
    const cost = wholeCostOf(analysis, candidate);
    return { label: candidate.label, change: candidate.change, ...(cost && { cost }) };
  });
}
