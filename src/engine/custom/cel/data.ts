import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { formatNamed } from '../formats/strings.ts';
import { parseDuration, parseTimestamp } from '../formats/time.ts';
import { Undecided } from '../meter.ts';
import type { Node } from '../../schema/node.ts';
import { box, CelMap, expect, identities, type Key, type Value } from './values.ts';

const ESCAPES: Record<string, string> = { underscores: '__', dot: '.', dash: '-', slash: '/' };

/** A rule writes `x__dash__y` for the property `x-y`, and `__namespace__` for a reserved word. */
const unescaped = (name: string) =>
  name.replaceAll(/__([a-z]+)__/g, (_, word: string) =>
    Object.hasOwn(ESCAPES, word) ? (ESCAPES[word] ?? '') : word,
  );

/** The stored value is of another type than its schema says, which ratcheting allows. */
const misfit = () => new Undecided('a value that it reads does not fit its schema');

/** An object or a map, whose values are converted as they are read. */
class Fields extends CelMap {
  readonly #object: JsonObject;
  readonly #node: Node | undefined;

  constructor(object: JsonObject, node: Node | undefined) {
    super(Object.keys(object).map((name) => [name, null]));
    this.#object = object;
    this.#node = node;
  }

  #read(name: string): Value {
    const written = this.#object[name] ?? null;
    const value = super.get(name) ?? (written === null ? null : toValue(written, this.#node?.field(name)));
    this.set(name, value);
    return value;
  }

  /** A property that is null counts as absent; a map's value does not. */
  #nameOf(key: Key): string | undefined {
    const isStruct = this.#node?.keywords.properties !== undefined;
    const name = isStruct && !super.has(key) ? unescaped(String(key)) : key;
    if (typeof name !== 'string' || !super.has(name)) return undefined;
    return isStruct && this.#object[name] === null ? undefined : name;
  }

  override has(key: Key): boolean {
    return this.#nameOf(key) !== undefined;
  }

  override get(key: Key): Value | undefined {
    const name = this.#nameOf(key);
    return name === undefined ? undefined : this.#read(name);
  }
}

function toList(list: Json[], node: Node | undefined): Value {
  const items = list.map((item) => toValue(item, node?.items));
  const keys = node?.listKeys;
  if (keys) identities.set(items, (item) => keys.map((key) => expect('map', item).get(key) ?? null));
  if (node?.keywords['x-kubernetes-list-type'] === 'set') identities.set(items, (item) => item);
  return items;
}

function boxed<Type extends string, Content>(type: Type, value: Content | undefined) {
  if (value === undefined) throw misfit();
  return box(type, value);
}

function fromText(text: string, format: string | undefined): Value {
  if (format === 'duration') return boxed('duration', parseDuration(text));
  if (format === 'date-time') return boxed('timestamp', parseTimestamp(text));
  if (format === 'date') return boxed('timestamp', parseTimestamp(`${text}T00:00:00Z`));
  if (format !== 'byte') return text;
  // The server reads these bytes with the URL alphabet, and so fails on `+` and `/`.
  const isReadable = formatNamed('byte')?.(text) && !/[+/]/.test(text);
  return boxed('bytes', isReadable ? Array.from(atob(text), (byte) => byte.charCodeAt(0)) : undefined);
}

/** A JSON value as a rule sees it: the schema tells an int from a double, and a time from a text. */
export function toValue(value: Json, node: Node | undefined): Value {
  if (value === null) return null;
  const type = node?.keywords.type;
  const actual = Array.isArray(value) ? 'array' : typeof value;
  if (typeof value === 'number' || typeof value === 'bigint') {
    const isWhole = typeof value === 'bigint' || Number.isSafeInteger(value);
    if (type === 'number' || (!type && !isWhole)) return Number(value);
    if (isWhole && (!type || type === 'integer')) return BigInt(value);
    throw misfit();
  }
  if (type && type !== actual) throw misfit();
  if (Array.isArray(value)) return toList(value, node);
  if (isObject(value)) return new Fields(value, node);
  return typeof value === 'string' && type ? fromText(value, node?.keywords.format) : value;
}
