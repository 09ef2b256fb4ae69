import { isObject } from '../../value/json.ts';

/** Why Go could not read a text as a JSON object. Its words are known for the commonest causes only. */
export function jsonObjectProblem(text: string): string | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const [first] = text.trim();
    if (first === undefined) return 'unexpected end of JSON input';
    return /[[{"\dtfn-]/.test(first)
      ? 'is not valid JSON'
      : `invalid character '${first}' looking for beginning of value`;
  }
  if (value === null || isObject(value)) return undefined;
  const found = Array.isArray(value) ? 'array' : typeof value === 'boolean' ? 'bool' : typeof value;
  return `json: cannot unmarshal ${found} into Go value of type map[string]interface {}`;
}
