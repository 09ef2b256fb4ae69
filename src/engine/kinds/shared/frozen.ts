import { forbidden, requireUnchanged } from '../../validation/faults.ts';
import type { Validator } from '../../validation/write.ts';

export const frozenWhenImmutable =
  (...fields: string[]): Validator =>
  ({ object, old, faults }) => {
    for (const field of old?.['immutable'] === true ? ['immutable', ...fields] : []) {
      requireUnchanged(
        object,
        old,
        [field],
        faults,
        forbidden([field], 'field is immutable when `immutable` is set'),
      );
    }
  };
