import type { KindModel } from '../model.ts';
import { withoutGated } from '../shared/gates.ts';

export const model: KindModel = {
  // Its rules are all about single fields.
  validate() {},
  prepare: (lease, old, at) => withoutGated(lease, old, ['spec.strategy', 'spec.preferredHolder'], at),
  createsOnUpdate: true,
  updateNeedsVersion: true,
};
