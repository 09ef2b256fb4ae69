import type { Json } from '../value/json.ts';
import { resolvePlain } from './scalars.ts';

const MAYBE_BEYOND_DOUBLE = /[:,[]\s*-?(?:\d{16}|[\d.]+[eE][-+]?\d+[\s,\]}])/;
/** An escape, a quote, or a number that a double may not hold. */
const TOKEN = /\\.|"|(?<=[\s:,[])-?(?:[1-9]\d{15,}|(?:0|[1-9]\d*)(?:\.\d+)?[eE][-+]?\d+)(?=\s*[,\]}])/g;
const MARK = String.raw`\u0000`;

/** Such numbers pass through `JSON.parse` as marked strings, which it cannot round. */
function parseExactly(text: string): Json {
  let isInString = false;
  const marked = text.replaceAll(TOKEN, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' || token.startsWith('\\') ? token : `"${MARK}${token}"`;
  });
  if (marked.length === text.length) return JSON.parse(text) as Json;
  return JSON.parse(marked, (_, value: Json) =>
    typeof value === 'string' && value.startsWith('\0') ? resolvePlain(value.slice(1)) : value,
  ) as Json;
}

/** Nothing if the text needs the YAML parser, which also says where a fault is. */
export function parseJson(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    if (!MAYBE_BEYOND_DOUBLE.test(text)) return JSON.parse(text) as Json;
    return text.includes(MARK) ? undefined : parseExactly(text);
  } catch {
    return undefined;
  }
}
