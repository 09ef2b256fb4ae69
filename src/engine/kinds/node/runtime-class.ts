import { checkLabels, checkUnchanged, repeatsIn } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { canonicalJson } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkResources } from '../shared/resources.ts';
import { checkTolerations } from '../shared/tolerations.ts';

export const model: KindModel = {
  validate({ root }) {
    checkUnchanged(root.at('handler'));
    // The server checks the overhead as a container's limits.
    checkResources(root.at('overhead').holding({ limits: root.at('overhead', 'podFixed').value ?? {} }));
    const tolerations = root.at('scheduling', 'tolerations');
    checkTolerations(tolerations.calledAs(tolerations, 'tolerations'));
    checkLabels(root.at('scheduling', 'nodeSelector'));
    const effectOf = (toleration: Field) =>
      canonicalJson({ ...objectAt(toleration.value, []), tolerationSeconds: null });
    for (const toleration of repeatsIn(tolerations.items(), effectOf)) toleration.duplicate();
  },
  createsOnUpdate: true,
  updateNeedsVersion: true,
  rechecksName: true,
};
