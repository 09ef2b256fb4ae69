import { Memo } from '../case/memo.ts';
import { STRATEGY_NAMES } from '../senders/about.ts';
import { runCase } from '../case/run.ts';
import type { Case, CaseRun, Strategy } from '../case/types.ts';
import { essence } from '../case/versions.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { Field } from './field.ts';
import { diagnose, isMiss } from './findings/diagnose.ts';
import { toFinding } from './findings/explain.ts';
import { surveyOf } from './survey.ts';
import type { Comparison } from './types.ts';
import { listOf } from './wording.ts';

const ALL = Object.keys(STRATEGY_NAMES) as Strategy[];

/** A patch of the user's own is tried under each type that can read it. */
function strategiesFor({ patch }: Case): Strategy[] {
  if (patch === undefined) return ALL;
  if (Array.isArray(patch)) return ['json-patch'];
  return isObject(patch) && patch['kind']
    ? ['merge-patch', 'strategic-merge-patch', 'apply']
    : ['merge-patch', 'strategic-merge-patch'];
}

function differingFields(field: Field<string>, sides: string[]): Comparison['differences'] {
  const values = sides.map((side) => field.values[side]);
  if (values.every((value) => jsonEqual(value, values[0]))) return [];
  const inside = values.every((value) => typeof value === 'object' && value)
    ? field.children.flatMap((child) => differingFields(child, sides))
    : [];
  return inside.length > 0 ? inside : [{ address: field.address, values }];
}

function verdictOn(rows: Comparison['rows']): string {
  const ran = rows.filter(({ outcome }) => outcome.status === 'ran');
  const good = ran.filter(
    ({ findings }) => !findings.some((finding) => isMiss(finding) || finding.kind === 'refused'),
  );
  const names = (some: typeof rows) => listOf(some, ({ strategy }) => STRATEGY_NAMES[strategy], ALL.length);
  if (ran.length === 0) return 'No strategy can run on this input yet.';
  if (good.length === 0) return 'No strategy does all that you meant.';
  const racy = good.filter(({ findings }) => findings.some(({ kind }) => kind === 'unsafe-in-a-race'));
  const caveat =
    racy.length > 0
      ? ` ${names(racy)} ${racy.length > 1 ? 'do' : 'does'} so only while nobody else writes.`
      : '';
  if (good.length === ran.length && ran.length > 1)
    return `Every strategy that can run does what you meant.${caveat}`;
  return `${good.length === 1 ? 'Only ' : ''}${names(good)} ${good.length > 1 ? 'do' : 'does'} what you meant.${caveat}`;
}

/** Every strategy on the same input. Those that store the same object share a group. */
export function compareStrategies(input: Case, memo = new Memo()): Comparison {
  const groups: Json[] = [];
  let typed: CaseRun | undefined;
  const rows = strategiesFor(input).map((strategy): Comparison['rows'][number] => {
    const outcome = runCase({ ...input, strategy }, memo);
    if (outcome.status !== 'ran') return { strategy, outcome, findings: [] };
    const survey = surveyOf((typed = outcome));
    const findings = diagnose(outcome).map((issue) => toFinding(survey, issue));
    if (survey.isRefused) return { strategy, outcome, findings };
    const stored = outcome.type && isObject(outcome.after) ? essence(outcome.after) : outcome.after;
    const known = groups.findIndex((other) => jsonEqual(other, stored));
    return { strategy, outcome, findings, group: known < 0 ? groups.push(stored) - 1 : known };
  });
  const root = Field.root(Object.fromEntries(groups.entries()), typed?.type?.schema);
  return { summary: verdictOn(rows), rows, differences: differingFields(root, Object.keys(groups)) };
}
