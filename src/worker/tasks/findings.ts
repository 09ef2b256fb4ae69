import {
  ABOUT,
  byteLength,
  compactJson,
  compareStrategies,
  editSource,
  formatAddress,
  formatDocument,
  type Case,
  type Comparison,
  type Json,
} from '../../engine/internal.ts';
import { analyseCase, OBJECT_ROLES, readCase, type CaseScreen, type CaseTexts } from '../../report/case.ts';
import { dryRunOf } from '../../report/dry-run.ts';
import { ownersInSource } from '../../report/owners.ts';
import { asWritten, explainChosen } from '../../report/release-findings.ts';
import { presentVerdict } from '../../report/run.ts';
import { presentChecks } from '../../report/sync.ts';
import { desk } from '../desk.ts';

export function explain(screen: CaseScreen) {
  const { ran, ...read } = analyseCase(desk, screen);
  return (
    ran && {
      ...explainChosen(read, ran, desk.memo),
      checks: presentChecks(ran.run),
      dryRun: dryRunOf(ran.run),
    }
  );
}

export function liveOwners(screen: CaseScreen) {
  const { ran, panes } = analyseCase(desk, screen);
  const live = panes.live.source;
  if (!live || !ran || !ran.run.type || !ran.run.verdict) return undefined;
  return ownersInSource(live, ran.run.before, ran.run.type.schema, ran.shown.managers);
}

/** The texts after a fix. Documents keep their comments and order. */
export function applyFix({
  screen,
  change,
}: {
  screen: CaseScreen;
  change: Partial<Case>;
}): Partial<CaseTexts> {
  const { panes, input, release } = readCase(desk, screen);
  const {
    strategy = screen.strategy,
    original: _o,
    modified: _m,
    live: _l,
    patch: _p,
    cluster: _c,
    ...options
  } = change;
  const rewritten = (role: keyof typeof panes, value: Json) =>
    panes[role].source
      ? editSource(
          screen[role] ?? '',
          panes[role].picked,
          asWritten(value, panes[role].source.value, input?.[role]),
        )
      : formatDocument(value, screen.format);
  const texts: Partial<CaseTexts> = { strategy, options: { ...screen.options, ...options } };
  // Once mended, it may no longer be the worst.
  if (release?.chosen) texts.chosen = release.chosen.key;
  for (const role of OBJECT_ROLES) {
    if (role in change) texts[role] = change[role] === undefined ? '' : rewritten(role, change[role]);
  }
  if ('patch' in change) texts.patch = change.patch === undefined ? null : rewritten('patch', change.patch);
  return texts;
}

const LONGEST_TEXT = 4000;
const MOST_DIFFERENCES = 40;

const shortened = (text: string) =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}\n…` : text.trimEnd();

function presentRow({ strategy, outcome, findings, group }: Comparison['rows'][number], screen: CaseScreen) {
  const row = {
    strategy,
    group,
    findings: findings
      .filter(({ quiet }) => !quiet)
      .map(({ kind, severity, title }) => ({ kind, severity, title })),
  };
  if (outcome.status !== 'ran') {
    return { ...row, obstacle: outcome.status === 'failed' ? outcome.error.message : outcome.message };
  }
  const body = outcome.request?.body;
  const sent =
    body === undefined
      ? undefined
      : { bytes: byteLength(compactJson(body)), text: shortened(formatDocument(body, screen.format)) };
  const depends = findings.some(({ outcomes }) => outcomes) ? ('yes' as const) : undefined;
  return { ...row, ran: { verdict: { ...presentVerdict(outcome), depends }, sent } };
}

export function compare(screen: CaseScreen) {
  const { input, release } = readCase(desk, screen);
  if (!input) return undefined;
  // An overlay has no Modified of one object, so it is its patch that the strategies are given.
  const patch = ABOUT[screen.strategy].overlay ? release?.chosen?.run?.request?.body : input.patch;
  const { summary, rows, differences } = compareStrategies({ ...input, patch }, desk.memo);
  return {
    summary,
    rows: rows.map((row) => presentRow(row, screen)),
    differences: differences.slice(0, MOST_DIFFERENCES).map(({ address, values }) => ({
      field: formatAddress(address),
      values: values.map((value) =>
        value === undefined ? undefined : shortened(formatDocument(value, 'yaml')),
      ),
    })),
    moreDifferences: Math.max(0, differences.length - MOST_DIFFERENCES),
  };
}
