import { createStrategicPatch } from '../strategic/patch.ts';
import { twoWaySender } from './two-way.ts';

export const strategicMergePatch = twoWaySender(
  'strategic-merge-patch',
  {
    label: 'Strategic merge',
    caption:
      'What differs between Original and Modified, as `client.StrategicMergeFrom` and `kubectl edit` send it. Lists merge by the schema’s keys.',
  },
  ({ original, modified }, type, trace) =>
    createStrategicPatch(original, modified, type?.schema ?? {}, { trace }),
);
