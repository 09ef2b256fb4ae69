import {
  byteLength,
  compactJson,
  isObject,
  runCase,
  STRATEGY_NAMES,
  valueAt,
  withValueAt,
  workloadsFor,
  formatAddress,
  type Case,
  type Json,
  type Path,
  type Strategy,
} from '../../engine/internal.ts';
import { measure, type Timing } from '../measure.ts';
import { OBJECT_ROLES } from '../../report/source.ts';
import { readCase, type CaseTexts } from '../../report/case.ts';
import { cache } from '../cache.ts';

export interface TimingRow {
  strategy: Strategy;
  /** Absent where this strategy cannot run on the input. */
  measured?: { create?: Timing; apply: Timing; bytes: number };
}

export interface Timings {
  /** From 0 to 1. */
  done: number;
  rows: TimingRow[];
  /** Microseconds to create and apply, as the longest list grows. */
  growth?: { list: string; lengths: number[]; series: { strategy: Strategy; times: number[] }[] };
}

const STRATEGIES = Object.keys(STRATEGY_NAMES) as Strategy[];
const LENGTHS = [10, 100, 1000, 10_000];
const GROWTH_BUDGET_MS = 150;

function workloadOf(input: Case) {
  // The server's work around the merge is the same for every strategy, and is not what is compared.
  const outcome = runCase({ ...input, force: true, lock: false, subresource: undefined });
  const merged = outcome.status === 'ran' && runCase({ ...outcome.input, mergeOnly: true });
  const isPossible = merged && merged.status === 'ran' && !merged.failure && outcome.verdict?.code !== 415;
  return isPossible ? workloadsFor(input.strategy === 'apply' ? outcome : merged) : undefined;
}

function longestList(value: Json | undefined, path: Path = []): { path: Path; length: number } {
  let longest = { path, length: Array.isArray(value) ? value.length : 0 };
  const children = Array.isArray(value) ? value.entries() : Object.entries(isObject(value) ? value : {});
  for (const [step, child] of children) {
    const found =
      step === 'managedFields' || typeof child !== 'object' ? longest : longestList(child, [...path, step]);
    if (found.length > longest.length) longest = found;
  }
  return longest;
}

/** A copy of an item in which every scalar differs, so that whatever its key is, that differs too. */
function variantOf(item: Json, serial: number): Json {
  if (typeof item === 'number') return item + 10_000 + serial;
  if (typeof item === 'string') return `${item}-${serial}`;
  if (!isObject(item)) return item;
  return Object.fromEntries(
    Object.entries(item).map(([key, value]) => [
      key,
      typeof value === 'object' ? value : variantOf(value, serial),
    ]),
  );
}

function grown(input: Case, path: Path, model: Json[], length: number): Case {
  const extra = Array.from({ length: length - model.length }, (_, serial) =>
    variantOf(model[0] ?? '', serial),
  );
  const documents = OBJECT_ROLES.map((role) => {
    const [document, list] = [input[role], valueAt(input[role], path)];
    return [
      role,
      document !== undefined && Array.isArray(list)
        ? withValueAt(document, path, [...list, ...structuredClone(extra)])
        : document,
    ];
  });
  return { ...input, ...Object.fromEntries(documents) };
}

export function compare(texts: CaseTexts, report: (progress: Timings) => void): Timings {
  const { input } = readCase(cache, texts);
  const timings: Timings = { done: 0, rows: [] };
  if (!input) return timings;
  const advance = (share: number) => report({ ...timings, done: (timings.done += share) });
  for (const strategy of STRATEGIES) {
    const work = workloadOf({ ...input, strategy });
    timings.rows.push({
      strategy,
      measured: work && {
        create: work.create && measure(work.create),
        apply: measure(work.apply),
        bytes: byteLength(compactJson(work.body)),
      },
    });
    advance(0.4 / STRATEGIES.length);
  }
  const base = input.modified ?? input.live ?? input.original;
  const { path, length } = longestList(base);
  const model = valueAt(base, path);
  const lengths = [length, ...LENGTHS.filter((other) => other >= 2 * length)];
  if (!Array.isArray(model) || length === 0 || lengths.length < 2) return timings;
  const series = timings.rows
    .filter(({ measured }) => measured)
    .map(({ strategy }) => ({ strategy, times: [] as number[] }));
  timings.growth = { list: formatAddress(path), lengths, series };
  for (const [index, size] of lengths.entries()) {
    const larger = grown(input, path, model, size);
    for (const { strategy, times } of series) {
      const work = times.length === index ? workloadOf({ ...larger, strategy }) : undefined;
      if (work) times.push(measure(() => [work.create?.(), work.apply()], GROWTH_BUDGET_MS).median);
      advance(0.6 / lengths.length / series.length);
    }
  }
  return timings;
}
