import { objectAt } from '../../../value/path.ts';
import { perAnalysis, type Analysis } from '../../analysis.ts';
import { clashAfter } from '../../facts/next-run.ts';
import { dropFromWritten } from '../../fixes/edits.ts';
import type { Symptom } from '../../symptoms/symptom.ts';
import { cause, type Observation } from '../cause.ts';

const CONTROLLER = 'clusterrole-aggregation-controller';
const SOME_RULES = [{ verbs: ['get'], nonResourceURLs: ['/aggregated'] }];

const EFFECTS = {
  conflict: 'Once it has written them, every server-side apply of this file is a conflict.',
  'set-back':
    'Every apply of this file overwrites them, and the role lacks its permissions until they are back.',
};

function fateOf(analysis: Analysis) {
  return analysis.conflicts.some(({ address }) => address[0] === 'rules')
    ? 'conflict'
    : clashAfter(analysis, CONTROLLER, ['rules'], SOME_RULES)?.fate;
}

const clashOverRules = perAnalysis((analysis): Observation | undefined => {
  const { type, modified } = analysis.run;
  const isAggregated = type?.kind === 'ClusterRole' && objectAt(modified, ['aggregationRule']);
  const field = isAggregated ? analysis.root.find(['rules'], 'wants') : undefined;
  const fate = field && fateOf(analysis);
  return (
    fate && {
      kind: 'never-settles',
      severity: 'warning',
      fields: [field],
      title: 'Your file sets `rules` in an aggregated role',
      message: `With an \`aggregationRule\`, a controller replaces \`rules\` by those of the matching roles. ${EFFECTS[fate]} Leave \`rules\` out, even an empty list, and put any of your own in a role that matches.`,
      candidates: (fields) => [dropFromWritten(analysis, 'Leave `rules` out', fields)],
    }
  );
});

const isResentRules = ({ is, field }: Symptom) => is === 'resent' && field.address[0] === 'rules';

export const aggregatedRules = cause({
  code: 'aggregated-rules',
  symptoms: ['resent'],
  explain: (analysis, symptom) => (isResentRules(symptom) ? clashOverRules(analysis) : undefined),
  observe: (analysis, symptoms) => (symptoms.some(isResentRules) ? undefined : clashOverRules(analysis)),
});
