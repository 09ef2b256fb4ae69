import { stringAt, valueAt } from '../../value/path.ts';
import { changedFields } from '../summary.ts';
import type { Survey } from '../survey.ts';
import { namesOf } from '../wording.ts';
import type { Issue } from './issue.ts';

const ROLLING_KINDS = new Set(['Deployment', 'StatefulSet', 'DaemonSet']);

export function restartIssues({ run: { type, before, after }, root }: Survey): Issue[] {
  const template =
    type?.origin === 'built-in' && ROLLING_KINDS.has(type.kind) && before
      ? root.find(['spec', 'template'], 'result')
      : undefined;
  const fields = template ? changedFields(template) : [];
  if (fields.length === 0) return [];
  const when =
    valueAt(after, ['spec', 'paused']) === true
      ? 'once the rollout is resumed'
      : stringAt(after, ['spec', 'updateStrategy', 'type']) === 'OnDelete'
        ? 'as you delete them'
        : 'now';
  return [
    {
      kind: 'restarts-pods',
      severity: 'info',
      fields,
      title: 'The pod template changes',
      message: `The controller replaces the pods ${when}, because of ${namesOf(fields)}.`,
    },
  ];
}
