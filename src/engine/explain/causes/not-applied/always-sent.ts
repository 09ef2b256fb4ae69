import { isObject } from '../../../value/json.ts';
import { dropFromWritten } from '../../fixes/edits.ts';
import { secondRunOf } from '../../symptoms/second-run.ts';
import { cause } from '../cause.ts';

export const alwaysSent = cause({
  code: 'always-sent',
  symptoms: ['resent'],
  explain(analysis, { field }) {
    const again = secondRunOf(analysis);
    if (!again || again.changesValues) return undefined;
    const effect = 'on every run and says “configured”, though nothing changes.';
    if (field.values.wants === null)
      return {
        message: `Your file has \`null\` here. Live never does, so kubectl sends it ${effect} Once it has removed the field, leave that one line out.`,
        candidates: (fields) => [
          dropFromWritten(
            analysis,
            'Leave out the `null`',
            fields.filter(({ values }) => values.before === undefined),
          ),
        ],
      };
    if (isObject(field.values.wants) && Object.values(field.values.wants).includes(null))
      return {
        message: `Your file has a key with no value here, which is \`null\`. It is not stored, so kubectl sends it ${effect} Write \`""\` for an empty text.`,
      };
    return field.lineage.some(({ schema }) => schema?.patchStrategy === 'replace')
      ? {
          message: `Its schema says to replace it whole, so kubectl does not compare it: it sends it ${effect}`,
        }
      : undefined;
  },
});
