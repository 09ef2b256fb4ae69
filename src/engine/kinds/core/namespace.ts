import { filling, structIn } from '../../decode/fill.ts';
import { checkSecurityLabels } from '../../pods/security-labels.ts';
import { checkFormat, keepable } from '../../validation/checks.ts';
import { finalizerName, qualifiedName } from '../../validation/formats.ts';
import { listAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';

const NAME_LABEL = 'kubernetes.io/metadata.name';
const FINALIZERS = ['spec', 'finalizers'];

export const model: KindModel = {
  defaults: {
    'core.v1.NamespaceStatus': filling({ phase: 'Active' }),
    'core.v1.Namespace'(namespace, at) {
      const metadata = structIn(namespace, 'metadata');
      if (!metadata['name'] || valueAt(metadata, ['labels', NAME_LABEL]) === metadata['name']) return;
      structIn(metadata, 'labels')[NAME_LABEL] = metadata['name'];
      at?.into('metadata', 'labels', NAME_LABEL).report('default');
    },
  },
  validate({ root, old, faults }) {
    const finalizers = root.at('spec', 'finalizers');
    for (const finalizer of old ? [] : finalizers.items().map((item) => item.calledAs(finalizers))) {
      checkFormat(finalizer, qualifiedName);
      checkFormat(finalizer, finalizerName);
    }
    // This is Pod Security admission's check, which sees only an object that is otherwise valid.
    if (faults.length === 0) keepable(root, () => checkSecurityLabels(root.at('metadata', 'labels')));
  },
  validateStatus({ root }) {
    const phase = root.at('status', 'phase').calledAs(root, 'status', 'Phase');
    const [due, when] = root.at('metadata', 'deletionTimestamp').isSet
      ? ['Terminating', 'not empty']
      : ['Active', 'empty'];
    if (phase.text !== due) phase.invalid(`may only be '${due}' if \`deletionTimestamp\` is ${when}`);
  },
  prepare(namespace, old) {
    // After the create, only the `finalize` subresource changes these.
    if (old) return withValueAt(namespace, FINALIZERS, valueAt(old, FINALIZERS));
    const asked = listAt(namespace, FINALIZERS);
    return withValueAt(
      namespace,
      FINALIZERS,
      asked.includes('kubernetes') ? asked : [...asked, 'kubernetes'],
    );
  },
  terminate: (namespace) =>
    valueAt(namespace, FINALIZERS) ? withValueAt(namespace, ['status', 'phase'], 'Terminating') : undefined,
  rechecksName: true,
};
