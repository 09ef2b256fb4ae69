import type { Schema } from '../schema/model.ts';
import { parseEmbeddedJson } from '../text/json.ts';
import type { Address, Selector } from '../value/path.ts';
import { compareText, goJson } from '../value/go-text.ts';
import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';

export const fieldKey = (name: string): string => `f:${name}`;

/** The key of a list item in a field set, or nothing if the item cannot have one. Defaults fill in for absent key fields. */
export function itemKey(item: Json, keys: readonly string[], items: Schema | undefined): string | undefined {
  if (keys.length === 0) return typeof item === 'object' ? undefined : `v:${goJson(item)}`;
  if (!isObject(item)) return undefined;
  let text = '';
  for (const name of keys.length > 1 ? keys.toSorted() : keys) {
    const own = getKey(item, name);
    const value = own === undefined ? items?.properties?.get(name)?.default : own;
    if (value !== undefined) text += `${text && ','}${goJson(name)}:${goJson(value)}`;
  }
  return text ? `k:{${text}}` : undefined;
}

/** The keys of a list's items. Items without one, which only an invalid stored object has, share the empty key. */
export const itemKeys = (list: Json[], keys: readonly string[], items: Schema | undefined): string[] =>
  list.map((item) => itemKey(item, keys, items) ?? '');

export function selectorOf(key: string): Selector {
  const text = key.slice(2);
  if (key[0] === 'f') return text;
  if (key[0] === 'i' && /^\d+$/.test(text)) return Number(text);
  const parsed = parseEmbeddedJson(`[${text}]`);
  const value = Array.isArray(parsed) && parsed.length === 1 ? parsed[0] : undefined;
  if (key[0] === 'v' && value !== undefined) return { value };
  if (key[0] === 'k' && isObject(value)) return { keys: value };
  throw new PatchError('invalid-fields', `\`${key.slice(0, 100)}\` is no FieldsV1 key.`);
}

export function keyOfSelector(selector: Selector): string {
  if (typeof selector !== 'object') return `${typeof selector === 'string' ? 'f' : 'i'}:${selector}`;
  return 'keys' in selector ? `k:${goJson(selector.keys)}` : `v:${goJson(selector.value)}`;
}

function quoted(value: Json): string {
  if (!isObject(value)) return typeof value === 'string' ? JSON.stringify(value) : goJson(value);
  return Object.entries(value)
    .map(([name, child]) => `${name}=${quoted(child)}`)
    .join('');
}

const sortedPairs = (keys: JsonObject) => Object.entries(keys).sort(([a], [b]) => compareText(a, b));

/** As the server writes a field: `.spec.containers[name="app"].image`. */
export function formatField(address: Address): string {
  const parts = address.map((selector) => {
    if (typeof selector !== 'object') return typeof selector === 'string' ? `.${selector}` : `[${selector}]`;
    if ('value' in selector) return `[=${quoted(selector.value)}]`;
    return `[${sortedPairs(selector.keys)
      .map(([name, value]) => `${name}=${quoted(value)}`)
      .join(',')}]`;
  });
  return parts.join('');
}

/** Numbers inside item keys sort as numbers, and a text before any longer one that starts with it. */
const sortable = (key: string) =>
  key[0] === 'f'
    ? key
    : key.replace(/(?<=:)\d+(?=[,}]|$)/g, (digits) => digits.padStart(20, '0')).replaceAll('"', '\0');
export const compareKeys = (a: string, b: string): number => compareText(sortable(a), sortable(b));
