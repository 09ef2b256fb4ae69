import { createMergePatch } from '../merge-patch/index.ts';
import { createStrategicPatch } from '../strategic/patch.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { twoWaySender } from './two-way.ts';

export const strategicMergePatch = twoWaySender(
  'strategic-merge-patch',
  {
    label: 'Strategic merge',
    caption:
      'What differs between Original and Modified, as `client.StrategicMergeFrom` and `kubectl edit` send it. Lists merge by the schema’s keys.',
  },
  ({ original, modified }, type, trace) => {
    const patch = attempt(() => createStrategicPatch(original, modified, type?.schema ?? {}, { trace }));
    if (!(patch instanceof PatchError)) return patch;
    // The server refuses a custom kind's patch unread, so a field with no schema is not the fault to report.
    if (type?.origin === 'built-in' || patch.code !== 'unknown-field') throw patch;
    return createMergePatch(original, modified);
  },
);
