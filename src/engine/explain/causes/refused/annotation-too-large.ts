import { LAST_APPLIED_PATH } from '../../../server/managers/last-applied.ts';
import { stringAt } from '../../../value/path.ts';
import { isCuredWithout } from '../../facts/blame.ts';
import { serverSideSwitch } from '../../fitting.ts';
import { turnOnServerSide } from '../../fixes/server-side.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

export const annotationTooLarge = cause({
  code: 'annotation-too-large',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    const copy = fault.type === 'Too long' ? analysis.root.find(LAST_APPLIED_PATH, 'refused') : undefined;
    if (!copy?.lineage.includes(field) || !isCuredWithout(analysis, fault, [copy])) return undefined;
    const size = stringAt(analysis.root.values.refused, LAST_APPLIED_PATH)?.length ?? 0;
    const way = serverSideSwitch(analysis);
    return {
      title: 'The manifest is too large for client-side apply',
      message: `Client-side apply keeps a copy of your whole manifest in the last-applied annotation. That copy takes ${Math.round(size / 1024)} KiB, and all annotations together may take 256. Server-side apply needs no copy${way ? `: use ${code(way.name)}` : ''}.`,
      snippet: way?.change.strategy && `${way.name} -f FILE`,
      fields: [],
      candidates: () => [turnOnServerSide(analysis)],
    };
  },
});
