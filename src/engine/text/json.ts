import type { Json } from '../value/json.ts';
import { requireShallow } from '../value/limits.ts';
import { attempt } from '../value/patch-error.ts';
import { resolvePlain } from './scalars.ts';

const MAYBE_BEYOND_DOUBLE = /[:,[]\s*-?(?:\d{16}|[\d.]+[eE][-+]?\d+[\s,\]}])/;
/** An escape, a quote, or a number that a double may not hold. */
const TOKEN = /\\.|"|(?<=[\s:,[])-?(?:[1-9]\d{15,}|(?:0|[1-9]\d*)(?:\.\d+)?[eE][-+]?\d+)(?=\s*[,\]}])/g;

/** Such numbers pass through `JSON.parse` as marked strings, which it cannot round. */
function parseExactly(text: string): Json {
  let mark = '\0';
  const written = () => JSON.stringify(mark).slice(1, -1);
  while (text.includes(written())) mark += mark;
  const opening = `"${written()}`;
  let isInString = false;
  const marked = text.replaceAll(TOKEN, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' || token.startsWith('\\') ? token : `${opening}${token}"`;
  });
  if (marked.length === text.length) return JSON.parse(text) as Json;
  return JSON.parse(marked, (_, value: Json) =>
    typeof value === 'string' && value.startsWith(mark) ? resolvePlain(value.slice(mark.length)) : value,
  ) as Json;
}

/** Nothing if the text needs the YAML parser, which also says where a fault is. */
export function parseJson(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return MAYBE_BEYOND_DOUBLE.test(text) ? parseExactly(text) : (JSON.parse(text) as Json);
  } catch {
    return undefined;
  }
}

/** JSON that an object holds as text, if it can be read. */
export function parseEmbeddedJson(text: string): Json | undefined {
  const value = parseJson(text);
  return value === undefined || attempt(() => requireShallow(value)) ? undefined : value;
}
