import { stringAt } from '../../value/path.ts';
import { remarkOf } from '../facts/gitops.ts';
import { filledOutLists } from '../facts/list-defaults.ts';
import { dependsOf } from '../facts/outcomes.ts';
import { regionOf } from '../facts/region.ts';
import { syncEvidenceOf } from '../facts/sync.ts';
import type { Analysis } from '../analysis.ts';
import { departuresOf } from './departures.ts';
import { onlyInLive } from './only-in-live.ts';
import { refusalsOf } from './refusals.ts';
import { secondRunOf } from './second-run.ts';
import type { Symptom } from './symptom.ts';

/** All that calls for an explanation in a run. No field has two symptoms. */
export function symptomsOf(analysis: Analysis): Symptom[] {
  const { input, request, verdict, after } = analysis.run;
  if (analysis.isRefused) return refusalsOf(analysis);
  // A request to `scale` speaks of a Scale, whose fields are not the object's.
  const isAboutScale =
    input.subresource === 'scale' &&
    (analysis.isOwnPatch || stringAt(analysis.root.values.wants, ['kind']) === 'Scale');
  if (isAboutScale || request?.method === 'DELETE' || (verdict && after === null)) return [];
  // A tool that leaves the object out, or makes it anew, merges nothing.
  if ((['skipped', 'hook', 'recreated'] as const).some((code) => remarkOf(analysis, code))) return [];
  const lists = filledOutLists(analysis);
  // With no CRD, what may be a default seems to be lost.
  const mayReturn = regionOf(analysis.run.type?.origin === 'schemaless' ? lists : []);
  const departures = departuresOf(analysis).filter(({ is, field }) => is !== 'lost' || !mayReturn(field));
  const misses = departures.filter(({ is }) => is !== 'respelt');
  const isMissed = regionOf(misses.map(({ field }) => field));
  // What goes wrong for one item is sent again for its neighbours too.
  const isNearMiss = regionOf(
    misses.map(({ field }) => field.lineage.find(({ isItem }) => isItem)?.parent ?? field),
  );
  const resent = secondRunOf(analysis)?.fields.filter((field) => !isNearMiss(field)) ?? [];
  const isResent = regionOf(resent);
  const neverSynced = lists.length > 0 ? (syncEvidenceOf(analysis)?.lasting ?? []) : [];
  const isTold = regionOf([...resent, ...neverSynced, ...misses.map(({ field }) => field)]);
  const filledOut = lists.filter((list) => !isTold(list));
  const isFilledOut = regionOf(filledOut);
  const isInDoubt = regionOf(dependsOf(analysis)?.fields.map((address) => ({ address })) ?? []);
  return [
    ...departures.filter(({ is, field }) => is !== 'respelt' || !isResent(field)),
    ...resent.map((field) => ({ is: 'resent' as const, field })),
    ...filledOut.map((field) => ({ is: 'filled-out' as const, field })),
    ...onlyInLive(analysis)
      .filter((field) => !isMissed(field) && !isInDoubt(field) && !isFilledOut(field))
      .map((field) => ({ is: 'only-in-live' as const, field })),
  ];
}
