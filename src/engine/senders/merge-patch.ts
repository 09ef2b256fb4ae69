import { createMergePatch } from '../merge-patch/create.ts';
import { twoWaySender } from './two-way.ts';

export const mergePatch = twoWaySender(
  'merge-patch',
  {
    label: 'Merge patch',
    caption:
      'What differs between Original and Modified, as `client.MergeFrom` sends it. Lists are replaced whole, and `null` removes.',
    schemaless: true,
  },
  ({ original, modified }, _type, trace) => createMergePatch(original, modified, { trace }),
);
