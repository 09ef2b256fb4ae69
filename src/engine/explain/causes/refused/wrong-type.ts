import { describeType, isObject, type Json } from '../../../value/json.ts';
import { originOf, writtenIn } from '../../facts/origin.ts';
import { setInWritten } from '../../fixes/edits.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

/** What was probably meant, with how to write it. */
function retyped({ schema }: CaseField, value: Json | undefined): [label: string, value: Json] | undefined {
  const type = schema?.type;
  if (value === undefined || value === null) return undefined;
  if (type === 'string' && typeof value !== 'object' && typeof value !== 'string')
    return ['Put it in quotes', String(value)];
  if (type === 'array' && !Array.isArray(value)) return ['Make it a list', [value]];
  if (type === 'object' && Array.isArray(value) && value.every(isObject))
    return ['Make it a map', Object.fromEntries(value.flatMap((item) => Object.entries(item)))];
  if (typeof value !== 'string') return undefined;
  if (type === 'boolean' && /^(?:true|false)$/.test(value)) return ['Take off the quotes', value === 'true'];
  return (type === 'integer' || type === 'number') && /^-?\d{1,15}$/.test(value)
    ? ['Take off the quotes', Number(value)]
    : undefined;
}

function howItIsWritten(analysis: Analysis, field: CaseField): string | undefined {
  const value = analysis.written(field);
  if (value === undefined) return undefined;
  if (typeof value === 'object') return originOf(analysis, field);
  const reading = typeof value === 'string' ? `the text ${code(JSON.stringify(value))}` : describeType(value);
  return `What ${writtenIn(analysis)} has there is read as ${reading}.`;
}

export const wrongType = cause({
  code: 'wrong-type',
  symptoms: ['error', 'fault'],
  explain(analysis, symptom) {
    const { field } = symptom;
    const cure = field && retyped(field, analysis.written(field));
    if (symptom.is === 'error' ? symptom.error.code !== 'type-mismatch' : !cure || !symptom.isExact)
      return undefined;
    const words =
      symptom.is === 'error' ? symptom.error.message : `The server says: ${symptom.fault.detail}.`;
    if (field?.schema?.format === 'byte' && typeof analysis.written(field) === 'string')
      return {
        title: `${nameOf(field)} is not base64`,
        message:
          'Encode it with `base64`. Plain text goes under `stringData` in a Secret, and under `data` in a ConfigMap.',
      };
    return {
      title: field ? `${nameOf(field)} has the wrong type` : 'A value has the wrong type',
      message: words ?? '',
      evidence: field && howItIsWritten(analysis, field),
      candidates: (fields) => [cure && setInWritten(analysis, cure[0], fields, () => cure[1])],
    };
  },
});
