import type { Json } from '../../../value/json.ts';
import { stringAt, valueAt } from '../../../value/path.ts';
import { changedFields } from '../../facts/changes.ts';
import { rollsOut } from '../../facts/rollback.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

/** Nothing, if it is at once. */
export function whenPodsRestart(workload: Json): string | undefined {
  if (valueAt(workload, ['spec', 'paused']) === true) return 'once the rollout is resumed';
  return stringAt(workload, ['spec', 'updateStrategy', 'type']) === 'OnDelete'
    ? 'as you delete them'
    : undefined;
}

export const restartsPods = cause({
  code: 'restarts-pods',
  observe(analysis) {
    const { before, after } = analysis.run;
    const template =
      rollsOut(analysis) && before && after && analysis.root.find(['spec', 'template'], 'result');
    const fields = template ? changedFields(template, 'before', 'result') : [];
    if (fields.length === 0) return undefined;
    const message = `The controller replaces the pods ${whenPodsRestart(after) ?? 'now'}, because of ${namesOf(fields)}.`;
    return { kind: 'restarts-pods', severity: 'info', fields, title: 'The pod template changes', message };
  },
});
