import type { Write } from '../validation/write.ts';
import { goValue } from '../value/go-text.ts';
import { isObject, type Json } from '../value/json.ts';
import { valueAt } from '../value/path.ts';
import { isInteger } from './scalars.ts';

const MOST_REPLICAS = 2 ** 31 - 1;

function goTypeOf(value: Json): string {
  if (typeof value === 'number' || typeof value === 'bigint') return isInteger(value) ? 'int64' : 'float64';
  if (typeof value === 'object')
    return Array.isArray(value) ? '[]interface {}' : value ? 'map[string]interface {}' : '<nil>';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

/** The fields that the `scale` subresource shows must suit a Scale, whatever the schema says and whether or not they changed. */
export function checkScaleField(
  { object, faults }: Write,
  dotted: string | undefined,
  goType: 'int64' | 'string',
): void {
  const address = dotted?.split('.') ?? [];
  const complain = (value: Json, detail: string) =>
    faults.push({ path: [`.${dotted}`], address, type: 'Invalid value', value, detail });
  for (const depth of address.keys()) {
    const value = valueAt(object, address.slice(0, depth + 1));
    const isLast = depth === address.length - 1;
    if (value === undefined || (!isLast && (value === null || isObject(value)))) continue;
    const [reached, expected] = [address.slice(0, depth + 2).join('.'), isLast ? goType : goTypeOf({})];
    if (goTypeOf(value) !== expected)
      complain(
        goType === 'int64' ? 0 : '',
        `.${reached} accessor error: ${goValue(value)} is of the type ${goTypeOf(value)}, expected ${expected}`,
      );
    else if (goType === 'int64' && Number(value) < 0) complain(value, 'should be a non-negative integer');
    else if (goType === 'int64' && Number(value) > MOST_REPLICAS)
      complain(value, `should be less than or equal to ${MOST_REPLICAS}`);
  }
}
