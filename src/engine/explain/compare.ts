import { Memo } from '../value/collections.ts';
import { sendersOn } from '../senders/about.ts';
import { ABOUT } from '../senders/catalog.ts';
import { optionsAfterSwitch } from '../senders/switching.ts';
import { runCase } from '../case/run.ts';
import type { Case, CaseRun, Strategy } from '../case/types.ts';
import { essence } from '../case/versions.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { Field } from './field.ts';
import { isMiss } from './diagnose.ts';
import { toolsInUse, withoutTracking } from './facts/gitops.ts';
import { listFindings } from './explain.ts';
import type { Comparison } from './finding.ts';
import { analysisOf } from './analysis.ts';
import { listOf } from './wording.ts';

const ALL = sendersOn('strategies');

/** A patch of the user's own is tried under each type that can read it. */
function strategiesFor({ patch, strategy, live }: Case): Strategy[] {
  if (patch === undefined) {
    // A tool joins the five where it is chosen, or where Live points to it.
    const tools = new Set([strategy, ...toolsInUse(live)]);
    return [...ALL, ...sendersOn('more').filter((id) => tools.has(id))];
  }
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

type Row = Comparison['rows'][number];

function standingOf({ outcome, findings }: Row) {
  if (outcome.status !== 'ran') return 'idle';
  if (findings.some(({ code }) => code === 'owners-unknown')) return 'depends';
  const loops = findings.some(({ code, severity }) => code === 'update-loop' && severity !== 'info');
  if (loops || findings.some((finding) => isMiss(finding) || finding.kind === 'refused')) return 'misses';
  return outcome.unchecked.length > 0 ? 'unchecked' : 'good';
}

function verdictOn(rows: Row[]): string {
  const those = (standing: ReturnType<typeof standingOf>) =>
    rows.filter((row) => standingOf(row) === standing);
  const names = (some: Row[]) => listOf(some, ({ strategy }) => ABOUT[strategy].label, rows.length);
  const does = (some: Row[]) => `${names(some)} ${some.length > 1 ? 'do' : 'does'}`;
  const [good, unchecked, depends] = [those('good'), those('unchecked'), those('depends')];
  const ran = rows.length - those('idle').length;
  if (ran === 0) return 'No strategy can run on this input yet.';
  if (those('misses').length === ran) return 'No strategy does all that you meant.';
  const racy = [...good, ...unchecked].filter(({ findings }) =>
    findings.some(({ kind }) => kind === 'unsafe-in-a-race'),
  );
  const sparing = good.filter(({ findings }) =>
    findings.some(({ quiet, kind }) => quiet && kind === 'left-behind'),
  );
  const isAlone = good.length === 1 && unchecked.length + depends.length === 0;
  const sentences = [
    good.length === ran && ran > 1
      ? 'Every strategy that can run does what you meant.'
      : good.length > 0 && `${isAlone ? 'Only ' : ''}${does(good)} what you meant.`,
    unchecked.length > 0 &&
      `Not checked: ${names(unchecked)} would merge as intended, but the server may still refuse.`,
    racy.length > 0 && `${does(racy)} so only while nobody else writes.`,
    sparing.length > 0 && sparing.length < good.length && `${does(sparing)} not remove what only Live has.`,
    depends.length > 0 && `With ${names(depends)} it depends on who owns what.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Every strategy on the same input. Those that store the same object share a group. */
export function compareStrategies(input: Case, memo = new Memo()): Comparison {
  const groups: Json[] = [];
  let typed: CaseRun | undefined;
  const strategies = strategiesFor(input);
  const hasTool = strategies.length > ALL.length;
  const rows = strategies.map((strategy): Comparison['rows'][number] => {
    const outcome = runCase({ ...optionsAfterSwitch(input, input.strategy, strategy), strategy }, memo);
    if (outcome.status !== 'ran') return { strategy, outcome, findings: [] };
    const analysis = analysisOf(outcome, memo);
    const findings = listFindings(outcome).filter(({ code }) => code !== 'tool-in-use');
    typed = outcome;
    if (analysis.isRefused) return { strategy, outcome, findings };
    const stored =
      outcome.type && isObject(outcome.after)
        ? essence(hasTool ? withoutTracking(outcome.after) : outcome.after)
        : outcome.after;
    const known = groups.findIndex((other) => jsonEqual(other, stored));
    return { strategy, outcome, findings, group: known < 0 ? groups.push(stored) - 1 : known };
  });
  const root = Field.root(Object.fromEntries(groups.entries()), typed?.type?.schema);
  return { summary: verdictOn(rows), rows, differences: differingFields(root, Object.keys(groups)) };
}
