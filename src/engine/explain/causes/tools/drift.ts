import { ABOUT } from '../../../senders/catalog.ts';
import type { Json } from '../../../value/json.ts';
import { writersOf } from '../../facts/owners.ts';
import { regionOf } from '../../facts/region.ts';
import { syncEvidenceOf, type Drifted, type SyncEvidence } from '../../facts/sync.ts';
import { writeAsLive } from '../../fixes/edits.ts';
import { ignoreDifferences, withSetting } from '../../fixes/ignore-differences.ts';
import { mayLeaveOut } from '../../fixes/letting-go.ts';
import type { Analysis } from '../../analysis.ts';
import { code, nameOf, namesOf } from '../../wording.ts';
import { cause, type Observation } from '../cause.ts';

const shown = (value: Json | undefined) => (value === undefined ? 'absent' : code(value));

function titleOf(label: string, differences: Drifted[]): string {
  const [first] = differences;
  if (!first || differences.length > 1) return `Under ${label}, ${namesOf(differences)} have drifted`;
  return first.reordered
    ? `Under ${label}, the order of ${nameOf(first)} is drift`
    : `Under ${label}, ${nameOf(first)} is ${shown(first.wanted)} in Git and ${shown(first.live)} in Live`;
}

function observation(analysis: Analysis, { tool }: SyncEvidence, differences: Drifted[]): Observation {
  const { label, showsSync } = ABOUT[tool.run.input.strategy];
  const fields = differences.map(({ field }) => field);
  const isOrder = differences.every(({ reordered }) => reordered);
  const snippet = showsSync && !isOrder ? ignoreDifferences(tool, differences, true) : undefined;
  const writer = writersOf(tool, fields) ?? 'another writer';
  const leaving =
    !isOrder && mayLeaveOut(analysis, fields, tool)
      ? ', or take the field out of Git to leave it to them'
      : '';
  const message = isOrder
    ? `Live has the same items in another order, which counts as a difference. If a controller or webhook sorts them, it returns after each sync: write them in Live's order.`
    : `This was changed in the cluster by ${writer}, and each sync sets it back. Put the change into Git${leaving}${snippet ? ', or ignore it. Without `RespectIgnoreDifferences`, a sync still overwrites an ignored field' : ''}.`;
  const asLive = writeAsLive(
    analysis,
    isOrder ? "Write it in Live's order" : "Write Live's value in Git",
    fields,
  );
  return {
    kind: 'drift',
    severity: 'info',
    fields,
    title: titleOf(label, differences),
    message,
    snippet,
    candidates: () => [
      snippet && tool === analysis
        ? { ...withSetting(analysis, 'Ignore it', snippet), leaves: 'as-live' }
        : undefined,
      asLive,
    ],
  };
}

export const drift = cause({
  code: 'drift',
  observe(analysis, symptoms) {
    const evidence = syncEvidenceOf(analysis);
    if (!evidence) return [];
    // Where drift is no more than what an apply would change, the findings about that apply have said it.
    const isExplained = regionOf(symptoms.flatMap(({ field }) => field ?? []));
    const { showsSync } = ABOUT[evidence.tool.run.input.strategy];
    const mayBeDefault = regionOf(symptoms.flatMap(({ is, field }) => (is === 'filled-out' ? [field] : [])));
    const drifted = evidence.drifted.filter((difference) =>
      showsSync ? !mayBeDefault(difference) : evidence.tool === analysis && !isExplained(difference),
    );
    return [drifted.filter(({ reordered }) => !reordered), drifted.filter(({ reordered }) => reordered)]
      .filter((differences) => differences.length > 0)
      .map((differences) => observation(analysis, evidence, differences));
  },
});
