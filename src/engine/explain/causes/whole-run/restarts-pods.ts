import { stringAt, valueAt } from '../../../value/path.ts';
import { changedFields } from '../../evidence/changes.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const ROLLING_KINDS = new Set(['Deployment', 'StatefulSet', 'DaemonSet']);

export const restartsPods = cause({
  code: 'restarts-pods',
  observe({ run: { type, before, after }, root }) {
    const rolls = type?.origin === 'built-in' && ROLLING_KINDS.has(type.kind) && before && after;
    const template = rolls ? root.find(['spec', 'template'], 'result') : undefined;
    const fields = template ? changedFields(template, 'before', 'result') : [];
    if (fields.length === 0) return [];
    const when =
      valueAt(after, ['spec', 'paused']) === true
        ? 'once the rollout is resumed'
        : stringAt(after, ['spec', 'updateStrategy', 'type']) === 'OnDelete'
          ? 'as you delete them'
          : 'now';
    const message = `The controller replaces the pods ${when}, because of ${namesOf(fields)}.`;
    return [{ kind: 'restarts-pods', severity: 'info', fields, title: 'The pod template changes', message }];
  },
});
