import { filling } from '../../decode/fill.ts';
import { checkUnchanged, checkUnique, repeatsIn } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { canonicalJson } from '../../value/json.ts';
import type { KindModel } from '../model.ts';
import { checkParameters, checkProvisioner, forbidUpdates } from '../shared/storage.ts';

function checkTopologies(topologies: Field): void {
  const termOf = (term: Field) => term.itemsAt('matchLabelExpressions');
  for (const requirements of topologies.items().map(termOf)) {
    for (const requirement of requirements) checkUnique(requirement.itemsAt('values'));
    checkUnique(requirements.map((requirement) => requirement.at('key')));
  }
  const entryOf = (each: Field) =>
    [each.at('key').text, [...new Set(each.at('values').texts())].sort()] as const;
  const meaning = (term: Field) => canonicalJson(Object.fromEntries(termOf(term).map(entryOf)));
  // The server takes an empty term for a repeat, even the first.
  const empty = topologies.items().filter((term) => termOf(term).length === 0);
  for (const term of [...empty, ...repeatsIn(topologies.items(), meaning)])
    term.at('matchLabelExpressions').duplicate('');
}

export const model: KindModel = {
  defaults: {
    'storage.v1.StorageClass': filling({ reclaimPolicy: 'Delete', volumeBindingMode: 'Immediate' }),
  },
  validate({ root }) {
    checkProvisioner(root.at('provisioner'));
    checkParameters(root.at('parameters'));

    checkTopologies(root.at('allowedTopologies'));
    forbidUpdates(root, 'parameters', 'provisioner', 'reclaimPolicy');
    checkUnchanged(root.at('volumeBindingMode'));
  },
  rechecksName: true,
  refusedEmpty: (old) => (old ? [['parameters']] : []),
};
