import { ABOUT } from '../../../senders/catalog.ts';
import { syncEvidenceOf, type Drifted } from '../../facts/sync.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { ignoreDifferences, withSetting } from '../../fixes/ignore-differences.ts';
import { groupBy } from '../../grouping.ts';
import { code, listOf, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function causeOf({ live, wanted, reordered }: Drifted): string {
  if (reordered) return 'The server keeps these items in another order. Write them in that order.';
  if (wanted === undefined)
    return 'The server fills this in, inside something that is replaced whole, and the diff does not foresee that. Write it in Git too.';
  return live === undefined
    ? 'The server does not store this, and the diff does not foresee that. Take it out of Git.'
    : 'The server stores this in another form, and the diff does not foresee that. Write it as it is stored.';
}

export const neverSynced = cause({
  code: 'never-synced',
  observe(analysis) {
    const evidence = syncEvidenceOf(analysis);
    if (!evidence || !ABOUT[evidence.tool.run.input.strategy].showsSync) return [];
    const { tool, lasting, later } = evidence;
    const content = later.filter(({ status }) => status === 'Synced');
    const better = content.findLast(({ setting }) => setting)?.setting;
    const others =
      content.length > 0 ? ` It is Synced under the ${listOf(content, ({ name }) => name)}.` : '';
    return groupBy(lasting, causeOf).map((differences) => {
      const fields = differences.map(({ field }) => field);
      const snippet = ignoreDifferences(tool, differences, false);
      const settings =
        tool === analysis
          ? [
              better && withSetting(analysis, `Use ${code(better)}`, better),
              snippet && withSetting(analysis, 'Ignore it', snippet),
            ]
          : [];
      return {
        kind: 'never-settles',
        severity: 'warning',
        fields,
        title: `Under Argo CD it stays OutOfSync after every sync, in ${namesOf(differences)}`,
        message: causeOf(differences[0]) + others,
        snippet,
        candidates: () => [
          setInWritten(analysis, 'Write it as it is stored', fields, ({ values }) => values.result),
          ...settings.filter((fix) => fix !== ''),
        ],
      };
    });
  },
});
