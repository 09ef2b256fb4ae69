import { Field } from '../field.ts';
import { describeEffect } from '../summary.ts';
import { perAnalysis, type Analysis } from '../analysis.ts';
import type { Depends } from '../types.ts';
import { capitalized, code, longCode, namesOf } from '../wording.ts';
import { managerOf } from '../../senders/about.ts';
import { ABOUT } from '../../senders/catalog.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { changedFields } from './changes.ts';
import { ownerReadings } from './readings.ts';

/** The fields in which two runs leave different values. */
export function differencesBetween(one: Analysis, other: Analysis) {
  const sides = { before: one.run.before, one: one.run.after, other: other.run.after };
  return changedFields(Field.root(sides, one.run.type?.schema), 'one', 'other');
}

/** The comparison by which a tool calls Live Synced or OutOfSync. */
const syncCheckOf = ({ run }: Analysis) =>
  ABOUT[run.input.strategy].showsSync ? run.verdict?.checks?.find(({ inUse }) => inUse) : undefined;

function decidingFields(shown: Analysis, other: Analysis) {
  if (syncCheckOf(shown)?.status !== syncCheckOf(other)?.status)
    return [shown, other].flatMap((analysis) => syncCheckOf(analysis)?.differences ?? []);
  const conflicts = [...shown.conflicts, ...other.conflicts];
  if (conflicts.length > 0) return conflicts;
  if (shown.isRefused === other.isRefused) return differencesBetween(shown, other);
  const pruned = [shown, other].flatMap(({ run }) => run.decisions.filter(({ rule }) => rule === 'prune'));
  return pruned.length > 0 ? pruned : differencesBetween(shown, other);
}

function describeOutcome(analysis: Analysis): string {
  const { verdict, failure } = analysis.run;
  const check = syncCheckOf(analysis);
  if (!analysis.isRefused) return `${check ? `It is ${check.status}. ` : ''}${describeEffect(analysis)}`;
  if (analysis.conflicts.length > 0)
    return `A conflict on ${namesOf(analysis.conflicts)}: nothing is stored.`;
  return `Refused: ${longCode(verdict?.message ?? failure?.message)}`;
}

function shownAssumption({ run: { input, before } }: Analysis): string {
  const you = code(managerOf(input));
  if (lastAppliedOf(before)) return 'the last-applied annotation is up to date';
  return input.original === undefined
    ? `${you} applied only what your file and Live agree on`
    : `${you} applied Original`;
}

/** What happens under each reading of the owners, if that is not all the same. */
export const dependsOf = perAnalysis((analysis): Depends | undefined => {
  const statusOf = ({ run, isRefused }: Analysis) => run.verdict?.code ?? (isRefused ? 409 : 200);
  const others = ownerReadings(analysis).flatMap(({ change, ...words }) => {
    const other = analysis.with(change);
    const isSame =
      !other ||
      (statusOf(other) === statusOf(analysis) &&
        syncCheckOf(other)?.status === syncCheckOf(analysis)?.status &&
        differencesBetween(analysis, other).length === 0);
    return isSame ? [] : [{ ...words, other }];
  });
  if (others.length === 0) return undefined;
  const shown = [shownAssumption(analysis), ...others.flatMap(({ otherwise }) => otherwise ?? [])].join(
    ', and ',
  );
  return {
    fields: others.flatMap(({ other }) => decidingFields(analysis, other).map(({ address }) => address)),
    outcomes: [{ assumption: shown, other: analysis }, ...others].map(({ assumption, other }) => ({
      assumption: capitalized(`if ${assumption}`),
      code: statusOf(other),
      summary: describeOutcome(other),
    })),
    command: analysis.run.notes.find((note) => note.code === 'assumed-owners')?.command ?? '',
  };
});
