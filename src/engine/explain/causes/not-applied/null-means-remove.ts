import type { Analysis } from '../../analysis.ts';
import { serverSideSwitch } from '../../fitting.ts';
import { turnOnServerSide } from '../../fixes/server-side.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

function whyDefaulted(analysis: Analysis, isStored: boolean): string {
  const sender = analysis.readsAnnotation ? 'client-side apply' : 'a merge patch';
  const way = serverSideSwitch(analysis);
  const cure = way ? ` Server-side apply stores it: use ${code(way.name)}.` : '';
  const conflict =
    isStored && way?.change.strategy
      ? ' Client-side apply owns the stored default, so the first time that takes force.'
      : '';
  return `The CRD allows \`null\` here, but to ${sender} it means “remove”. So the server finds the field absent, and fills in its default.${cure}${conflict}`;
}

export const nullMeansRemove = cause({
  code: 'null-means-remove',
  symptoms: ['not-applied', 'nulled'],
  explain(analysis, { is, field: { values, schema } }) {
    const byJsonPatch = { label: 'Use JSON Patch', change: { strategy: 'json-patch' } } as const;
    if (is === 'nulled')
      return schema?.nullable && analysis.patchType !== 'apply'
        ? {
            message: whyDefaulted(analysis, values.before !== undefined),
            candidates: () => [analysis.isDeclarative ? turnOnServerSide(analysis) : byJsonPatch],
          }
        : undefined;
    return analysis.patchType === 'merge-patch' && values.wants === null && values.result === undefined
      ? {
          message: 'A merge patch cannot set `null`, because there it means “remove”.',
          candidates: () => [byJsonPatch],
        }
      : undefined;
  },
});
