import type { Json } from '../../value/json.ts';
import { childAt } from '../../value/path.ts';
import type { Analysis, CaseField } from '../analysis.ts';
import { isBlank, isPresent } from './values.ts';

/** A `null` item matches no stored one, so it is found by its position. */
function valueIn(field: CaseField, side: 'result' | 'refused'): Json | undefined {
  const [index, { wants, [side]: list } = {}] = [field.indexIn('wants'), field.parent?.values];
  if (index === undefined) return field.values[side];
  return Array.isArray(wants) && Array.isArray(list) && wants.length === list.length
    ? childAt(list, index)
    : undefined;
}

/** What the server made of the user's `null` in a map or list: Go has no absent entry, so it takes the zero value. */
export function zeroFor(analysis: Analysis, field: CaseField, side: 'result' | 'refused'): Json | undefined {
  const isEntry = field.isItem || field.parent?.schema?.additionalProperties !== undefined;
  if (field.values.wants !== null || !isEntry || analysis.run.type?.origin !== 'built-in') return undefined;
  const value = valueIn(field, side);
  const isZero = isBlank(value) || (field.schema?.format === 'quantity' && value === '0');
  return isPresent(value) && isZero ? value : undefined;
}

/** Whether a CRD's default stands where the user wrote `null`. Over a value of Live's, that may be a reset that was meant. */
export function isNullDefaulted({ run, isPatchAlone }: Analysis, { schema, values }: CaseField): boolean {
  const hasDefault = run.type?.origin !== 'built-in' && schema?.default !== undefined;
  const isMeantAsValue = schema?.nullable === true && !isPatchAlone;
  return (
    hasDefault &&
    values.wants === null &&
    isPresent(values.result) &&
    (isMeantAsValue || values.before === undefined)
  );
}
