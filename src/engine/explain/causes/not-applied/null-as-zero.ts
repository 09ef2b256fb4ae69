import type { Analysis, CaseField } from '../../analysis.ts';
import { isCuredWithout } from '../../facts/blame.ts';
import { zeroFor } from '../../facts/nulls.ts';
import { serverSays, writtenIn } from '../../facts/origin.ts';
import { dropFromWritten } from '../../fixes/edits.ts';
import { code, listOf, nameOf } from '../../wording.ts';
import { cause, type Reason } from '../cause.ts';

function zeroedIn(analysis: Analysis, field: CaseField): CaseField[] {
  if (field.values.wants === undefined) return [];
  return zeroFor(analysis, field, 'refused') === undefined
    ? field.children.flatMap((child) => zeroedIn(analysis, child))
    : [field];
}

function reason(analysis: Analysis, side: 'result' | 'refused'): Reason {
  const reading = (field: CaseField) =>
    `the \`null\` ${field.isItem ? `in ${nameOf(field.parent ?? field)}` : `of ${nameOf(field)}`} as ${code(zeroFor(analysis, field, side))}`;
  return {
    title: (fields) => `The server reads ${listOf(fields, reading, 2)}`,
    message: `A key with no value is \`null\` too. This request passes it on from ${writtenIn(analysis)}, and in a map or a list the server takes it for zero or an empty text, and not for absent. For none, leave the entry out.`,
    candidates: (fields) => [dropFromWritten(analysis, 'Leave out the `null`', fields)],
  };
}

export const nullAsZero = cause({
  code: 'null-as-zero',
  symptoms: ['nulled', 'fault'],
  explain(analysis, symptom) {
    const { field } = symptom;
    if (symptom.is === 'nulled') {
      const zero = zeroFor(analysis, field, 'result');
      // An empty text is often what a key with no value is meant to be.
      return zero === undefined
        ? undefined
        : { ...reason(analysis, 'result'), ...(zero === '' && { severity: 'info' }) };
    }
    const fields = field.lineage
      .slice(0, 3)
      .map((holder) => zeroedIn(analysis, holder))
      .find(({ length }) => length > 0);
    return fields && isCuredWithout(analysis, symptom.fault, fields)
      ? { ...reason(analysis, 'refused'), fields, evidence: serverSays(symptom.fault) }
      : undefined;
  },
});
