import { dnsLabel } from '../../../validation/formats.ts';
import { nearestField } from '../../symptoms/refusals.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

function whyNot(name: string, isMissing: boolean): string {
  if (!isMissing)
    return `${code(name)} is being deleted, and takes nothing new. Wait until it is gone, and create it again.`;
  if (dnsLabel(name).length === 0)
    return `There is no namespace ${code(name)}. Create it first, or put its Namespace before this object.`;
  const isPlaceholder = /[${<]/.test(name);
  return `${code(name)} cannot be the name of a namespace.${isPlaceholder ? ' It looks like a placeholder that was not filled in.' : ''}`;
}

export const missingNamespace = cause({
  code: 'missing-namespace',
  symptoms: ['error'],
  explain(analysis) {
    const { denial, code: status } = analysis.run.verdict ?? {};
    if (denial?.plugin !== 'NamespaceLifecycle' || !denial.guard) return undefined;
    return {
      title: status === 404 ? 'Its namespace does not exist' : 'Its namespace is terminating',
      message: whyNot(denial.guard.name, status === 404),
      fields: [nearestField(analysis, ['metadata', 'namespace'])],
    };
  },
});
