import { fill, structIn } from '../../decode/fill.ts';
import { toBase64 } from '../../text/base64.ts';
import { requireUnchanged } from '../../validation/faults.ts';
import { setKey } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { frozenWhenImmutable } from '../shared/frozen.ts';

export const model: KindModel = {
  defaults: {
    'core.v1.Secret'(secret, at) {
      fill(secret, { type: 'Opaque' }, at);
      for (const [key, text] of Object.entries(objectAt(secret, ['stringData']) ?? {})) {
        setKey(structIn(secret, 'data'), key, toBase64(text as string));
        at?.into('stringData').into(key).report('move-string-data');
      }
      delete secret['stringData'];
    },
  },
  validate(write) {
    requireUnchanged(write.object, write.old, ['type'], write.faults);
    frozenWhenImmutable('data')(write);
  },
};
