import { createJsonPatch } from '../json-patch/create.ts';
import { twoWaySender } from './two-way.ts';

export const jsonPatch = twoWaySender(
  'json-patch',
  {
    label: 'JSON Patch',
    caption:
      'A list of operations from Original to Modified, as `kubectl patch --type json` and webhooks send it. List items are named by position.',
    schemaless: true,
  },
  ({ original, modified }, _type, trace) => createJsonPatch(original, modified, { trace }),
);
