import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { formatDocument, withStandInsNamed, type ObjectScope } from '../engine/internal.ts';
import type { ReportCache } from '../report/cache.ts';
import { SNAPSHOT, snapshotAmong } from '../report/cluster.ts';
import { documentsIn, valuesOf } from '../report/files.ts';
import { questionWithStandIns } from '../report/printed/secrets.ts';
import type { PrintedReport, Question } from '../report/printed/types.ts';
import { UsageError } from './usage.ts';

const surroundingsOf = (cache: ReportCache, { surroundings = [] }: Question) =>
  valuesOf(documentsIn(cache, surroundings));

/** Someone who takes the flag for a switch names their manifest. */
function holdsOtherWork(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  return (
    Boolean(file?.isFile() && file.size > 0) &&
    !readFileSync(path, 'utf8').includes(`"${SNAPSHOT.apiVersion}"`)
  );
}

/** One JSON List, so that a file that is cut short cannot be read as a cluster that holds less. */
export function saveSnapshot(cache: ReportCache, question: Question, path: string): void {
  const real = surroundingsOf(cache, question);
  // No Secret is among them, but a parameter may hold one, or a copy of a value.
  const items = surroundingsOf(cache, questionWithStandIns(cache, question) ?? question).map((item, index) =>
    item === real[index] ? item : withStandInsNamed(item),
  );
  try {
    if (holdsOtherWork(path)) throw new Error('it exists, and is no snapshot');
    writeFileSync(path, `${formatDocument({ apiVersion: 'v1', kind: 'List', items }, 'json').trimEnd()}\n`);
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${(error as Error).message}.`);
  }
}

const MOST_NAMED = 5;

function listOf(names: readonly string[]): string {
  const named = names.slice(0, MOST_NAMED).map((name) => `\`${name}\``);
  return named.join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');
}

function describe(kind: string, scopes: readonly ObjectScope[]): string {
  const whole = scopes.filter(({ name }) => !name);
  const single = scopes.flatMap(({ namespace, name }) =>
    name ? [namespace, name].filter(Boolean).join('/') : [],
  );
  const namespaces = whole.flatMap(({ namespace }) => namespace ?? []);
  const where = [
    namespaces.length > 0 && `in ${listOf(namespaces)}`,
    single.length > 0 && listOf(single),
  ].filter(Boolean);
  return [kind.replace(/\..*/, ''), where.join(' and ')].filter(Boolean).join(' ');
}

/** Sentences on what the surroundings leave unknown. */
export function gapsIn(
  cache: ReportCache,
  question: Question,
  objects: PrintedReport['objects'] = [],
): string[] {
  const { forbidden = [], namespaces: covered } =
    snapshotAmong(surroundingsOf(cache, question)).complete ?? {};
  const kinds = [...new Set(forbidden.map(({ kind }) => kind))];
  const unread = kinds.map((kind) =>
    describe(
      kind,
      forbidden.filter((scope) => scope.kind === kind),
    ),
  );
  const isSaved = question.surroundings?.some(({ isFetched }) => !isFetched);
  const uncovered = [...new Set(objects.flatMap(({ namespace }) => namespace ?? []))].filter(
    (namespace) => isSaved && covered && !covered.includes(namespace),
  );
  return [
    ...(unread.length > 0 ? [`Forbidden to read, and so unknown: ${unread.join('; ')}.`] : []),
    ...(uncovered.length > 0
      ? [`The snapshot does not cover ${listOf(uncovered)}, so the guards there are unknown.`]
      : []),
  ];
}
