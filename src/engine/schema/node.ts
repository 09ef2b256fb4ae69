import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';

const isNumber = (value: Json) => typeof value === 'number' || typeof value === 'bigint';
const isText = (value: Json) => typeof value === 'string';
const isFlag = (value: Json) => typeof value === 'boolean';
const isList = (value: Json) => Array.isArray(value);
const isTexts = (value: Json): value is string[] => isList(value) && value.every(isText);
const isObjects = (value: Json): value is JsonObject[] => isList(value) && value.every(isObject);

/** Every keyword that validation follows, with the form that it must have. Any other is reported as unchecked. */
const KEYWORDS = {
  type: isText,
  format: isText,
  nullable: isFlag,
  enum: isList,
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isFlag,
  exclusiveMaximum: isFlag,
  multipleOf: isNumber,
  minLength: isNumber,
  maxLength: isNumber,
  pattern: isText,
  items: isObject,
  minItems: isNumber,
  maxItems: isNumber,
  uniqueItems: (value: Json): value is false => value === false,
  properties: isObject,
  additionalProperties: (value: Json) => isFlag(value) || isObject(value),
  required: isTexts,
  minProperties: isNumber,
  maxProperties: isNumber,
  allOf: isObjects,
  anyOf: isObjects,
  oneOf: isObjects,
  not: isObject,
  'x-kubernetes-int-or-string': isFlag,
  'x-kubernetes-embedded-resource': isFlag,
  'x-kubernetes-list-type': isText,
  'x-kubernetes-list-map-keys': isTexts,
  'x-kubernetes-validations': isObjects,
};

/** These constrain no value. */
const ANNOTATIONS = new Set([
  'description',
  'title',
  'example',
  'externalDocs',
  'default',
  'x-kubernetes-map-type',
  'x-kubernetes-preserve-unknown-fields',
  'x-kubernetes-group-version-kind',
  'x-kubernetes-selectable-fields',
  'x-kubernetes-patch-strategy',
  'x-kubernetes-patch-merge-key',
]);

type Guarded<Guard> = Guard extends ((value: Json) => value is infer Form extends Json) ? Form : never;
export type Keywords = { readonly [Name in keyof typeof KEYWORDS]?: Guarded<(typeof KEYWORDS)[Name]> };

const MOST_REMEMBERED = 5000;

const isReadable = ([name, value]: [string, Json]) =>
  Object.hasOwn(KEYWORDS, name) && KEYWORDS[name as keyof Keywords](value);

/** One node of a CRD's schema. Its children are read when a value first reaches them, so a large CRD costs little. */
export class Node {
  readonly written: JsonObject;
  readonly keywords: Keywords;
  /** The keywords that validation cannot follow. */
  readonly unread: string[];
  readonly #children = new Map<JsonObject, Node>();
  readonly #compiled: Map<string, unknown>;

  constructor(written: JsonObject, compiled = new Map<string, unknown>()) {
    this.written = written;
    this.#compiled = compiled;
    const entries = Object.entries(written).filter(
      ([name, value]) => value !== null && !ANNOTATIONS.has(name),
    );
    this.keywords = Object.fromEntries(entries.filter(isReadable));
    this.unread = entries.filter((entry) => !isReadable(entry)).map(([name]) => name);
  }

  /** The node of a schema that is written inside this one. */
  inner(written: JsonObject): Node;
  inner(written: Json | undefined): Node | undefined;
  inner(written: Json | undefined): Node | undefined {
    if (!isObject(written)) return undefined;
    const child = this.#children.get(written) ?? new Node(written, this.#compiled);
    this.#children.set(written, child);
    return child;
  }

  /** Compiles once for the whole schema, in which many nodes have the same rules and patterns. */
  remember<Compiled>(key: string, compile: () => Compiled): Compiled {
    const compiled = (this.#compiled.get(key) as Compiled | undefined) ?? compile();
    // A rule can take its patterns from the object, so they have no end.
    if (this.#compiled.size < MOST_REMEMBERED) this.#compiled.set(key, compiled);
    return compiled;
  }

  property(name: string): Node | undefined {
    return this.inner(getKey(this.keywords.properties ?? {}, name));
  }

  /** A named property, or else the values of a map. */
  field(name: string): Node | undefined {
    return this.property(name) ?? this.inner(this.keywords.additionalProperties);
  }

  get items(): Node | undefined {
    return this.inner(this.keywords.items);
  }

  /** The key fields, if this is a list of type `map`. */
  get listKeys(): string[] | undefined {
    return this.keywords['x-kubernetes-list-type'] === 'map'
      ? this.keywords['x-kubernetes-list-map-keys']
      : undefined;
  }
}
