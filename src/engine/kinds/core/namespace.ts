import { filling, structIn } from '../../decode/fill.ts';
import { checkFormat, keepable } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { qualifiedName } from '../../validation/formats.ts';
import { isUnqualifiedFinalizer } from '../../validation/metadata.ts';
import { listAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';

const NAME_LABEL = 'kubernetes.io/metadata.name';
const FINALIZERS = ['spec', 'finalizers'];

const SECURITY_LEVELS = ['privileged', 'baseline', 'restricted'];

/** Pod Security admission is on by default, and reads these. */
function checkSecurityLabels(labels: Field): void {
  for (const mode of ['enforce', 'audit', 'warn']) {
    const name = `pod-security.kubernetes.io/${mode}`;
    const [level, version] = [labels.key(name), labels.key(`${name}-version`)];
    if (level.isSet && !SECURITY_LEVELS.includes(level.text))
      level.invalid(`must be one of ${SECURITY_LEVELS.join(', ')}`);
    if (version.isSet && !/^(?:latest|v1\.(?:0|[1-9]\d*))$/.test(version.text))
      version.invalid('must be "latest" or "v1.x"');
  }
}

export const model: KindModel = {
  defaults: {
    'core.v1.NamespaceStatus': filling({ phase: 'Active' }),
    'core.v1.Namespace'(namespace, at) {
      const metadata = structIn(namespace, 'metadata');
      if (!metadata['name'] || valueAt(metadata, ['labels', NAME_LABEL]) === metadata['name']) return;
      structIn(metadata, 'labels')[NAME_LABEL] = metadata['name'];
      at?.into('metadata').into('labels').into(NAME_LABEL).report('default');
    },
  },
  validate({ root, old, faults }) {
    const finalizers = root.at('spec', 'finalizers');
    for (const finalizer of old ? [] : finalizers.items().map((item) => item.calledAs(finalizers))) {
      checkFormat(finalizer, qualifiedName);
      if (isUnqualifiedFinalizer(finalizer.text))
        finalizer.invalid('name is neither a standard finalizer name nor is it fully qualified');
    }
    // Admission sees only an object that is otherwise valid.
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
