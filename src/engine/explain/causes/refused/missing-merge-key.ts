import { applyKeys } from '../../../schema/merging.ts';
import { childAt, withValueAt } from '../../../value/path.ts';
import { baseOf, writtenIn } from '../../facts/origin.ts';
import { editWritten } from '../../fixes/edits.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import { code, listOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const missingMergeKey = cause({
  code: 'missing-merge-key',
  symptoms: ['error'],
  explain(analysis, { field, error }) {
    if (error.code !== 'missing-merge-key') return undefined;
    const list = field?.lineage.find(({ schema }) => schema?.items);
    const key = list?.schema?.patchMergeKey ?? applyKeys(list?.schema)?.[0] ?? '';
    const items = list?.children ?? [];
    const lacksKey = (value: Parameters<typeof childAt>[0]) =>
      value !== undefined && childAt(value, key) === undefined;
    const own = items.find((item) => lacksKey(analysis.written(item)));
    const stale = items.find(({ values }) => lacksKey(values.was));
    const inLive = items.flatMap(({ values }) => childAt(values.before, key) ?? []);
    const where = own
      ? `It is in ${writtenIn(analysis)}.${inLive.length > 0 ? ` Live’s items have ${listOf(inLive, code)}.` : ''}`
      : stale &&
        `It is in ${baseOf(analysis)}, which must be corrected first${forgetCommand(analysis) ? ', with `kubectl apply edit-last-applied`' : ''}.`;
    const [only] = inLive;
    return {
      fields: [own ?? stale ?? list ?? []].flat(),
      title: key
        ? `A list item has no ${code(key)} to say which item it is`
        : 'A list item does not say which item it is',
      message: error.message ?? '',
      evidence: where,
      candidates: () => [
        own && only !== undefined && inLive.length === 1
          ? editWritten(analysis, `Add ${code(key)}: ${code(only)}`, own, (document, path) =>
              withValueAt(document, [...path, key], only),
            )
          : undefined,
      ],
    };
  },
});
