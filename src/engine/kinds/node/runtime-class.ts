import { checkUnchanged, checkUnique } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { canonicalJson } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkResources } from '../../pods/resources.ts';
import { checkTolerations } from '../../pods/scheduling.ts';

export const model: KindModel = {
  validate({ root }) {
    checkUnchanged(root.at('handler'));
    // The server checks the overhead as a container's limits.
    checkResources(root.at('overhead').holding({ limits: root.at('overhead', 'podFixed').value ?? {} }));
    const tolerations = root.at('scheduling', 'tolerations');
    checkTolerations(tolerations.calledAs(tolerations, 'tolerations'));
    const effectOf = (toleration: Field) =>
      canonicalJson({ ...objectAt(toleration.value, []), tolerationSeconds: null });
    checkUnique(tolerations.items(), effectOf);
  },
  createsOnUpdate: true,
  updateNeedsVersion: true,
  rechecksName: true,
};
