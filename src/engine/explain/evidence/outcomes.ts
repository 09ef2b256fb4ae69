import { jsonEqual } from '../../value/json.ts';
import { Field } from '../field.ts';
import { describeEffect } from '../summary.ts';
import { perSurvey, type Survey } from '../survey.ts';
import type { Depends } from '../types.ts';
import { capitalized, code, longCode, namesOf } from '../wording.ts';
import { managerOf } from '../../senders/about.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { changedFields } from './changes.ts';
import { ownerReadings } from './readings.ts';

/** The fields in which two runs leave different values. */
export function differencesBetween(one: Survey, other: Survey) {
  const sides = { before: one.run.before, one: one.run.after, other: other.run.after };
  return changedFields(Field.root(sides, one.run.type?.schema), 'one', 'other');
}

function decidingFields(shown: Survey, other: Survey) {
  const conflicts = [...shown.conflicts, ...other.conflicts];
  if (conflicts.length > 0) return conflicts;
  if (shown.isRefused === other.isRefused) return differencesBetween(shown, other);
  const pruned = [shown, other].flatMap(({ run }) => run.decisions.filter(({ rule }) => rule === 'prune'));
  return pruned.length > 0 ? pruned : differencesBetween(shown, other);
}

function describeOutcome(survey: Survey): string {
  const { verdict, failure } = survey.run;
  if (!survey.isRefused) return describeEffect(survey);
  if (survey.conflicts.length > 0) return `A conflict on ${namesOf(survey.conflicts)}: nothing is stored.`;
  return `Refused: ${longCode(verdict?.message ?? failure?.message)}`;
}

function shownAssumption({ run: { input, before } }: Survey): string {
  const you = code(managerOf(input));
  if (lastAppliedOf(before)) return 'the last-applied annotation is up to date';
  return input.original === undefined
    ? `${you} applied only what your file and Live agree on`
    : `${you} applied Original`;
}

/** What happens under each reading of the owners, if that is not all the same. */
export const dependsOf = perSurvey((survey): Depends | undefined => {
  const statusOf = ({ run, isRefused }: Survey) => run.verdict?.code ?? (isRefused ? 409 : 200);
  const others = ownerReadings(survey).flatMap(({ assumption, change }) => {
    const other = survey.with(change);
    const isSame =
      !other ||
      (jsonEqual(statusOf(other), statusOf(survey)) && differencesBetween(survey, other).length === 0);
    return isSame ? [] : [{ assumption, other }];
  });
  if (others.length === 0) return undefined;
  return {
    fields: others.flatMap(({ other }) => decidingFields(survey, other).map(({ address }) => address)),
    outcomes: [{ assumption: shownAssumption(survey), other: survey }, ...others].map(
      ({ assumption, other }) => ({
        assumption: capitalized(`if ${assumption}`),
        code: statusOf(other),
        summary: describeOutcome(other),
      }),
    ),
    command: survey.run.notes.find((note) => note.code === 'assumed-owners')?.command ?? '',
  };
});
