import {
  ABOUT,
  byteLength,
  compactJson,
  compareStrategies,
  editSource,
  formatAddress,
  formatDocument,
  guardsOf,
  namespacesOf,
  type Comparison,
  type Fix,
  type Json,
} from '../../engine/internal.ts';
import { analyseCase, readCase, type CaseScreen, type CaseTexts } from '../../report/case.ts';
import { OBJECT_ROLES } from '../../report/source.ts';
import { dryRunOf } from '../../report/dry-run.ts';
import { ownersInSource } from '../../report/owners.ts';
import { asWritten, explainChosen } from '../../report/release-findings.ts';
import { presentVerdict } from '../../report/run.ts';
import { presentChecks } from '../../report/sync.ts';
import { cache } from '../cache.ts';

export function explain(screen: CaseScreen) {
  const { ran, ...read } = analyseCase(cache, screen);
  return (
    ran && {
      ...explainChosen(read, ran, cache.memo),
      checks: presentChecks(ran.run),
      dryRun: dryRunOf(ran.run),
    }
  );
}

/** Which guards the answer covers, and the namespaces that it is about. */
export function coverage(screen: CaseScreen) {
  const { planning } = analyseCase(cache, screen);
  return (
    planning && { guards: guardsOf(planning.release, planning.plan), namespaces: namespacesOf(planning.plan) }
  );
}

export function liveOwners(screen: CaseScreen) {
  const { ran, panes } = analyseCase(cache, screen);
  const live = panes.live.source;
  if (!live || !ran || !ran.run.type || !ran.run.verdict) return undefined;
  return ownersInSource(live, ran.run.before, ran.run.type.schema, ran.shown.managers);
}

/** The texts after a fix. Documents keep their comments and order. */
export function applyFix({ screen, change }: { screen: CaseScreen; change: Fix['change'] }) {
  const { panes, chosen, release } = readCase(cache, screen);
  const { strategy = screen.strategy, cluster: _, ...rest } = change;
  const { original: _o, modified: _m, live: _l, patch: _p, ...options } = rest;
  const rewritten = (role: keyof typeof panes, value: Json) =>
    panes[role].source
      ? editSource(
          screen[role] ?? '',
          panes[role].picked,
          asWritten(value, panes[role].source.value, role === 'patch' ? undefined : chosen?.run?.[role]),
        )
      : formatDocument(value, screen.format);
  // One object's patch does not change how a tool, or the other objects, are sent.
  const isAside =
    change.patch !== undefined &&
    ((release?.plan.objects.length ?? 0) > 1 || ABOUT[screen.strategy].menu === 'more');
  const sentAs =
    change.strategy && ABOUT[strategy].menu === 'strategies' ? { ...options, strategy } : undefined;
  const texts: Partial<CaseTexts> = isAside
    ? {
        patchTarget: {
          key: chosen?.key,
          sentAs: sentAs ?? (panes.patch.source && screen.patchTarget?.sentAs),
        },
      }
    : { strategy, options: { ...screen.options, ...options } };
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
  const { input, release } = readCase(cache, screen);
  if (!input) return undefined;
  // An overlay has no Modified of one object, so it is its patch that the strategies are given.
  const patch = ABOUT[screen.strategy].overlay ? release?.chosen?.run?.request?.body : input.patch;
  const { summary, rows, differences } = compareStrategies({ ...input, patch }, cache.memo);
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
