import { lastAppliedOf } from '../../../server/managers/last-applied.ts';
import { differencesBetween } from '../../facts/outcomes.ts';
import { annotationReading } from '../../facts/readings.ts';
import { amended } from '../../fixes/candidate.ts';
import { patchTowards } from '../../fixes/edits.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const annotationDiffers = cause({
  code: 'annotation-differs',
  observe(analysis) {
    const reading = analysis.run.verdict && annotationReading(analysis);
    const real = reading && analysis.with(reading.change);
    if (!real || analysis.isRefused) return undefined;
    const state = lastAppliedOf(analysis.run.before)
      ? 'Live’s last-applied annotation differs from Original'
      : 'Live has no last-applied annotation';
    const message = `${state}. The result shown takes Original in its place, but real \`kubectl apply\` reads only the annotation.`;
    const candidates = () => [
      amended(patchTowards(analysis, 'Send the change as a patch', analysis.run.after), {
        leaves: 'changed',
      }),
    ];
    if (real.isRefused) {
      const title = 'On your cluster, the request would be refused';
      return {
        kind: 'not-applied',
        severity: 'warning',
        title,
        message: `${message} Empty Original to see why.`,
        candidates,
      };
    }
    const differences = differencesBetween(analysis, real);
    const fieldsWhere = (isGone: boolean) =>
      differences
        .filter(({ values }) => (values.other === undefined) === isGone)
        .flatMap(({ address }) => analysis.root.find(address, 'before') ?? []);
    const [goes, stays] = [fieldsWhere(true), fieldsWhere(false)];
    const parts = [
      stays.length > 0 && `${namesOf(stays)} would stay`,
      goes.length > 0 && `${namesOf(goes)} would go`,
    ].filter(Boolean);
    if (parts.length === 0) return undefined;
    return {
      kind: stays.length > 0 ? 'left-behind' : 'lost',
      severity: 'warning',
      fields: [...stays, ...goes],
      title: `On your cluster, ${parts.join(', and ')}`,
      message,
      candidates,
    };
  },
});
