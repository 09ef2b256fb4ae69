import { formatAddress, type Path } from '../../value/path.ts';
import { describeType, getKey, isObject, type Json, type JsonObject } from '../../value/json.ts';
import { LIMITS, tooManyValues } from '../../value/limits.ts';
import { PatchError } from '../../value/patch-error.ts';
import { jsonFieldsOf, type JsonFields } from './json-fields.ts';
import { NIL, type GoField, type GoType, type Opaque, type Struct, type Written } from './model.ts';
import { endless, type Resolver } from './resolver.ts';
import { inQuotes, NUMBER, numberIn, STRING } from './scalars.ts';

const LONGEST_QUOTED = 60;

function refusal(path: Path, value: Json, takes: string): PatchError {
  const found = typeof value === 'object' ? '' : `, \`${String(value).slice(0, LONGEST_QUOTED)}\``;
  const message = `\`${formatAddress(path)}\` is ${describeType(value)}${found}, and ${takes}.`;
  return new PatchError('type-mismatch', message, { path });
}

/** Reads JSON into Go types and writes it out again, by the rules of `encoding/json`, with keys matched exactly. */
export class Codec {
  /** The types that were met and not modelled, each with the reason. */
  readonly unchecked = new Map<string, Opaque['why'] | 'own-zero'>();
  readonly #resolver: Resolver;
  readonly #fields = new Map<Struct, JsonFields>();
  #steps = 0;

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  write(type: GoType, value: Json | undefined, path: Path, depth = 0): Written {
    this.#steps++;
    if (depth > 2 * LIMITS.nesting) throw endless();
    if (this.#steps > LIMITS.expandedValues) throw tooManyValues('These Go types');
    const shape = this.#resolver.shapeOf(type);
    const given = value ?? null;
    if (shape.kind === 'opaque') {
      this.unchecked.set(shape.name, shape.why);
      return { json: value, isEmpty: false, isZero: value === undefined };
    }
    if (shape.kind === 'leaf') {
      const written = shape.read(value);
      if (!written) throw refusal(path, given, `\`${shape.name}\` takes ${shape.takes}`);
      return written;
    }
    if (given === null && shape.kind !== 'struct' && shape.kind !== 'array') return NIL;
    if (shape.kind === 'pointer') {
      const { json, saysZero } = this.write(shape.of, given, path, depth + 1);
      // Methods reach through one plain pointer, and no further.
      const hasMethods = shape === type && shape.of.kind !== 'pointer';
      return { json, isEmpty: false, isZero: false, saysZero: hasMethods ? saysZero : undefined };
    }
    const wrongType = () =>
      refusal(path, given, `its Go type is ${shape.kind === 'array' ? 'an' : 'a'} ${shape.kind}`);
    if (shape.kind === 'struct') {
      if (given !== null && !isObject(given)) throw wrongType();
      return this.#struct(shape, given ?? {}, path, depth + 1);
    }
    const element = (child: Json | undefined, step: string | number) =>
      this.write(shape.of, child, [...path, step], depth + 1);
    if (shape.kind === 'map') {
      if (!isObject(given)) throw wrongType();
      const entries = Object.entries(given).map(
        ([key, child]) => [this.#key(shape.key, key, path), element(child, key).json ?? null] as const,
      );
      return { json: Object.fromEntries(entries), isEmpty: entries.length === 0, isZero: false };
    }
    if (given !== null && !Array.isArray(given)) throw wrongType();
    // An array is padded with zeros, or cut, to its length.
    const length = Math.min(
      shape.kind === 'array' ? shape.length : (given?.length ?? 0),
      LIMITS.expandedValues,
    );
    const items = Array.from({ length }, (_, index) => element(given?.[index], index));
    const isZero = shape.kind === 'array' && items.every((item) => item.isZero);
    return { json: items.map(({ json = null }) => json), isEmpty: length === 0, isZero };
  }

  #key(type: GoType, key: string, path: Path): string {
    const shape = this.#resolver.shapeOf(type);
    if (shape.kind === 'opaque') this.unchecked.set(shape.name, shape.why);
    if (shape.kind !== 'leaf' || shape.trait !== 'basic' || shape === STRING) return key;
    const number = numberIn(key, shape);
    if (typeof number === 'bigint' && shape.read(number)) return String(number);
    throw refusal([...path, key], key, `as a key \`${shape.name}\` takes ${shape.takes}`);
  }

  #typeOf({ type, options }: GoField): GoType {
    const shape = options.includes('string') ? this.#resolver.pointee(type) : undefined;
    if (shape === NUMBER) return { kind: 'opaque', name: 'json.Number,string', why: 'unmodelled' };
    return shape?.kind === 'leaf' && shape.trait === 'basic'
      ? inQuotes(shape, type.kind === 'pointer')
      : type;
  }

  #isOmitted({ type, options }: GoField, { isEmpty, isZero, saysZero }: Written): boolean {
    if (options.includes('omitempty') && isEmpty) return true;
    if (!options.includes('omitzero')) return false;
    const name = this.#resolver.ownZeroOf(type);
    if (name !== undefined) this.unchecked.set(name, 'own-zero');
    return saysZero ?? isZero;
  }

  #struct(struct: Struct, object: JsonObject, path: Path, depth: number): Written {
    const { fields, inlined } = this.#fields.get(struct) ?? jsonFieldsOf(struct, this.#resolver);
    this.#fields.set(struct, { fields, inlined });
    // Any of an embedded pointer's keys sets it, even with a null.
    const set = new Set(fields.flatMap(({ key, pointers }) => (Object.hasOwn(object, key) ? pointers : [])));
    const written = new Map<string, Json | undefined>();
    let isZero = set.size === 0;
    for (const { key, field, pointers } of fields) {
      if (!pointers.every((pointer) => set.has(pointer))) continue;
      const child = this.write(this.#typeOf(field), getKey(object, key), [...path, key], depth);
      isZero &&= child.isZero;
      written.set(key, this.#isOmitted(field, child) ? undefined : child.json);
    }
    for (const { name, why } of inlined) this.unchecked.set(name, why);
    const unclaimed = inlined.length > 0 ? Object.entries(object).filter(([key]) => !written.has(key)) : [];
    for (const [key, value] of unclaimed) written.set(key, value);
    // Raw's order, so that the two texts can be compared by eye.
    const entries = [...new Set([...Object.keys(object), ...written.keys()])].flatMap((key) => {
      const json = written.get(key);
      return json === undefined ? [] : [[key, json] as const];
    });
    return { json: Object.fromEntries(entries), isEmpty: false, isZero: isZero && unclaimed.length === 0 };
  }
}
