import { stringAt } from '../../value/path.ts';
import { remarkOf } from '../evidence/gitops.ts';
import { dependsOf } from '../evidence/outcomes.ts';
import { regionOf } from '../evidence/region.ts';
import type { Survey } from '../survey.ts';
import { departuresOf } from './departures.ts';
import { onlyInLive } from './only-in-live.ts';
import { refusalsOf } from './refusals.ts';
import { secondRunOf } from './second-run.ts';
import type { Symptom } from './symptom.ts';

/** All that calls for an explanation in a run. No field has two symptoms. */
export function symptomsOf(survey: Survey): Symptom[] {
  const { input, request, verdict, after } = survey.run;
  if (survey.isRefused) return refusalsOf(survey);
  // A request to `scale` speaks of a Scale, whose fields are not the object's.
  const isAboutScale =
    input.subresource === 'scale' &&
    (survey.isOwnPatch || stringAt(survey.root.values.wants, ['kind']) === 'Scale');
  if (isAboutScale || request?.method === 'DELETE' || (verdict && after === null)) return [];
  // A tool that leaves the object out, or makes it anew, merges nothing.
  if ((['skipped', 'hook', 'recreated'] as const).some((code) => remarkOf(survey, code))) return [];
  const departures = departuresOf(survey);
  const misses = departures.filter(({ is }) => is !== 'respelt');
  const isMissed = regionOf(misses.map(({ field }) => field));
  // What goes wrong for one item is sent again for its neighbours too.
  const isNearMiss = regionOf(
    misses.map(({ field }) => field.lineage.find(({ isItem }) => isItem)?.parent ?? field),
  );
  const resent = secondRunOf(survey)?.fields.filter((field) => !isNearMiss(field)) ?? [];
  const isResent = regionOf(resent);
  const isInDoubt = regionOf(dependsOf(survey)?.fields.map((address) => ({ address })) ?? []);
  return [
    ...departures.filter(({ is, field }) => is !== 'respelt' || !isResent(field)),
    ...resent.map((field) => ({ is: 'resent' as const, field })),
    ...onlyInLive(survey)
      .filter((field) => !isMissed(field) && !isInDoubt(field))
      .map((field) => ({ is: 'only-in-live' as const, field })),
  ];
}
