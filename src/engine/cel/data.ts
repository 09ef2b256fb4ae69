import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { formatNamed } from '../validation/openapi-formats.ts';
import type { Path } from '../value/path.ts';
import { parseDuration } from '../validation/times.ts';
import { Undecided } from './runtime.ts';
import type { Node } from '../schema/node.ts';
import {
  box,
  CelError,
  CelMap,
  expect,
  fail,
  emptySums,
  identities,
  timestampFrom,
  ZEROS,
  type Key,
  type Value,
} from './values.ts';

const ESCAPES: Record<string, string> = { underscores: '__', dot: '.', dash: '-', slash: '/' };

/** A rule writes `x__dash__y` for the property `x-y`, and `__namespace__` for a reserved word. */
export const unescaped = (name: string) =>
  name.replaceAll(/__([a-z]+)__/g, (_, word: string) =>
    Object.hasOwn(ESCAPES, word) ? (ESCAPES[word] ?? '') : word,
  );

/** Ratcheting can leave a stored value of another type than its schema says. */
const misfit = (type: string | undefined): never => fail(`invalid data, expected ${type}, got …`);

/** Is told of each field that an expression asks for, be it there or not. */
type OnRead = ((path: Path) => void) | undefined;

const below = (step: string | number, onRead: OnRead): OnRead =>
  onRead && ((path) => onRead([step, ...path]));

/** An object or a map, whose values are converted as they are read. */
class Fields extends CelMap {
  readonly #object: JsonObject;
  readonly #node: Node | undefined;
  readonly #onRead: OnRead;

  constructor(object: JsonObject, node: Node | undefined, onRead: OnRead) {
    super(Object.keys(object).map((name) => [name, null]));
    this.#object = object;
    this.#node = node;
    this.#onRead = onRead;
  }

  #read(name: string): Value {
    const written = this.#object[name] ?? null;
    const value = super.get(name) ?? toValue(written, this.#node?.field(name), below(name, this.#onRead));
    this.set(name, value);
    return value;
  }

  /** A property that is null counts as absent; a map's value does not. */
  #nameOf(key: Key): string | undefined {
    this.#onRead?.([String(key)]);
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

/** The server fails on a bad item only if the rule gets to it. */
function toItem(item: Json, node: Node | undefined, onRead: OnRead): Value {
  try {
    return toValue(item, node, onRead);
  } catch (error) {
    throw error instanceof CelError ? new Undecided('an item of a list does not fit its schema') : error;
  }
}

function toList(list: Json[], node: Node | undefined, onRead: OnRead): Value {
  const items = list.map((item, index) => toItem(item, node?.items, below(index, onRead)));
  const { type, format = '' } = node?.items?.keywords ?? {};
  if (type === 'number' || format === 'duration')
    emptySums.set(items, ZEROS[type === 'number' ? 'double' : format] ?? 0n);
  const keys = node?.listKeys;
  if (keys) identities.set(items, (item) => keys.map((key) => expect('map', item).get(key) ?? null));
  if (node?.keywords['x-kubernetes-list-type'] === 'set') identities.set(items, (item) => item);
  return items;
}

const READERS: Record<string, ((text: string) => Value | undefined) | undefined> = {
  duration: (text) => {
    const value = parseDuration(text);
    return value === undefined ? undefined : box('duration', value);
  },
  'date-time': timestampFrom,
  date: (text) => timestampFrom(`${text}T00:00:00Z`),
  // The server reads these bytes with the URL alphabet, and so fails on `+` and `/`.
  byte: (text) =>
    /[+/]/.test(text)
      ? undefined
      : box(
          'bytes',
          Array.from(atob(text), (byte) => byte.charCodeAt(0)),
        ),
};

/** Go's words, as far as the year. */
function whyNoTime(text: string, format: string): string {
  const [quoted, layout] = [JSON.stringify(text), format === 'date' ? '2006-01-02' : '2006-01-02T15:04:05'];
  return format === 'byte' || /^\d{4}/.test(text)
    ? '…'
    : `parsing time ${quoted} as "${layout}": cannot parse ${quoted} as "2006"`;
}

function fromText(text: string, format = ''): Value {
  const read = Object.hasOwn(READERS, format) ? READERS[format] : undefined;
  if (!read) return text;
  if (!formatNamed(format)?.(text) && text !== '')
    fail(
      format === 'duration'
        ? `Invalid duration ${text}: unable to parse ${text} as duration`
        : `Invalid ${format} formatted string ${text}: ${whyNoTime(text, format)}`,
    );
  const value = read(text);
  if (value === undefined) throw new Undecided(`the server may not be able to read this ${format}`);
  return value;
}

/** A JSON value as a rule sees it: the schema tells an int from a double, and a time from a text. */
export function toValue(value: Json, node?: Node, onRead?: OnRead): Value {
  if (value === null) return null;
  const type = node?.keywords.type;
  const actual = Array.isArray(value) ? 'array' : typeof value;
  if (typeof value === 'number' || typeof value === 'bigint') {
    const isWhole = typeof value === 'bigint' || Number.isSafeInteger(value);
    if (type === 'number' || (!type && !isWhole)) return Number(value);
    if (isWhole && (!type || type === 'integer')) return BigInt(value);
    return misfit(type);
  }
  if (type && type !== actual) return misfit(type);
  if (Array.isArray(value)) return toList(value, node, onRead);
  if (isObject(value)) return new Fields(value, node, onRead);
  return typeof value === 'string' && type ? fromText(value, node?.keywords.format) : value;
}
