import { lastAppliedOf } from '../../../server/managers/last-applied.ts';
import { differencesBetween } from '../../evidence/outcomes.ts';
import { annotationReading } from '../../evidence/readings.ts';
import { amended } from '../../fixes/candidate.ts';
import { patchTowards } from '../../fixes/edits.ts';
import { namesOf } from '../../wording.ts';
import { cause, type Observation } from '../cause.ts';

export const annotationDiffers = cause({
  code: 'annotation-differs',
  observe(survey): Observation[] {
    const reading = survey.run.verdict && annotationReading(survey);
    const real = reading && survey.with(reading.change);
    if (!real || survey.isRefused) return [];
    const state = lastAppliedOf(survey.run.before)
      ? 'Live’s last-applied annotation differs from Original'
      : 'Live has no last-applied annotation';
    const message = `${state}. The result shown takes Original in its place, but real \`kubectl apply\` reads only the annotation.`;
    const candidates = () => [
      amended(patchTowards(survey, 'Send the change as a patch', survey.run.after), { leaves: 'changed' }),
    ];
    if (real.isRefused) {
      const title = 'On your cluster, the request would be refused';
      return [
        {
          kind: 'not-applied',
          severity: 'warning',
          title,
          message: `${message} Empty Original to see why.`,
          candidates,
        },
      ];
    }
    const differences = differencesBetween(survey, real);
    const fieldsWhere = (isGone: boolean) =>
      differences
        .filter(({ values }) => (values.other === undefined) === isGone)
        .flatMap(({ address }) => survey.root.find(address, 'before') ?? []);
    const [goes, stays] = [fieldsWhere(true), fieldsWhere(false)];
    const parts = [
      stays.length > 0 && `${namesOf(stays)} would stay`,
      goes.length > 0 && `${namesOf(goes)} would go`,
    ].filter(Boolean);
    if (parts.length === 0) return [];
    return [
      {
        kind: stays.length > 0 ? 'left-behind' : 'lost',
        severity: 'warning',
        fields: [...stays, ...goes],
        title: `On your cluster, ${parts.join(', and ')}`,
        message,
        candidates,
      },
    ];
  },
});
