import { directiveOf } from '../../../strategic/directives.ts';
import { isObject, type Json } from '../../../value/json.ts';
import type { CaseField } from '../../analysis.ts';
import { isDirective } from '../../symptoms/intent.ts';
import { code, listOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function holdsDirective(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.some(holdsDirective);
  return isObject(value) && Object.keys(value).some((key) => directiveOf(key) ?? holdsDirective(value[key]));
}

function directivesIn(field: CaseField): CaseField[] {
  const { patch } = field.values;
  if (patch !== undefined && isDirective(field)) return [field];
  return holdsDirective(patch) ? field.children.flatMap(directivesIn) : [];
}

export const directiveIgnored = cause({
  code: 'directive-ignored',
  observe(analysis) {
    const isWrittenByHand = analysis.run.input.patch !== undefined || analysis.isDeclarative;
    const readsNone = analysis.patchType === 'merge-patch' || analysis.patchType === 'apply';
    const fields = isWrittenByHand && readsNone && analysis.run.type ? directivesIn(analysis.root) : [];
    if (fields.length === 0) return undefined;
    return {
      kind: analysis.isRefused ? 'refused' : 'not-applied',
      severity: 'error',
      fields,
      title: `${listOf([...new Set(fields.map(({ selector }) => selector as string))], code)} means nothing in this request`,
      message:
        'Only a strategic merge patch reads directives, and only built-in kinds take one. Here it is a field like any other.',
    };
  },
});
