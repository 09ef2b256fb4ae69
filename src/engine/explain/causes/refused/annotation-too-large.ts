import { ABOUT } from '../../../senders/catalog.ts';
import { LAST_APPLIED_PATH } from '../../../server/managers/last-applied.ts';
import { stringAt } from '../../../value/path.ts';
import { isCuredWithout } from '../../evidence/blame.ts';
import { cause } from '../cause.ts';

export const annotationTooLarge = cause({
  code: 'annotation-too-large',
  symptoms: ['fault'],
  explain(survey, { field, fault }) {
    const copy = fault.type === 'Too long' ? survey.root.find(LAST_APPLIED_PATH, 'refused') : undefined;
    if (!copy?.lineage.includes(field) || !isCuredWithout(survey, fault, [copy])) return undefined;
    const size = stringAt(survey.root.values.refused, LAST_APPLIED_PATH)?.length ?? 0;
    return {
      title: 'The manifest is too large for client-side apply',
      message: `Client-side apply keeps a copy of your whole manifest in the last-applied annotation. That copy takes ${Math.round(size / 1024)} KiB, and all annotations together may take 256. Server-side apply needs no copy: use it, or in Argo CD the sync option \`ServerSideApply=true\`.`,
      snippet: 'kubectl apply --server-side -f FILE',
      fields: [],
      candidates: () =>
        ABOUT[survey.run.input.strategy].showsSync
          ? [{ label: 'Use `ServerSideApply=true`', change: { serverSide: true } }]
          : [],
    };
  },
});
