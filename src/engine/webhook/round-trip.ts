import { requireReadable } from '../text/parse.ts';
import { formatAddress } from '../value/address.ts';
import { describeType, getKey, isObject, setKey, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS, tooManyValues } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { stringAt, type Path } from '../value/path.ts';
import { parseGoTypes, type GoField, type GoType } from './go-types.ts';
import { knownTypes, SELF_WRITING } from './known-types.ts';

/** What Go writes for a value, and whether `omitempty` and `omitzero` would leave it out. Nothing is written for an absent unknown. */
interface Written {
  json: Json | undefined;
  isEmpty: boolean;
  isZero: boolean;
}

const NIL: Written = { json: null, isEmpty: true, isZero: true };
const isInteger = (value: Json) => typeof value === 'bigint' || Number.isInteger(value);
const SCALARS: [name: RegExp, zero: Json, fits: (value: Json) => boolean][] = [
  [/^string$/, '', (value) => typeof value === 'string'],
  [/^bool$/, false, (value) => typeof value === 'boolean'],
  [/^(?:u?int(?:8|16|32|64)?|byte|rune)$/, 0, isInteger],
  [/^float(?:32|64)$/, 0, (value) => typeof value === 'number' || typeof value === 'bigint'],
];

class Decoder {
  readonly unknown = new Set<string>();
  readonly #types: Map<string, GoType>;
  #steps = 0;

  constructor(types: Map<string, GoType>) {
    this.#types = types;
  }

  write(type: GoType, given: Json | undefined, path: Path, depth = 0): Written {
    if (depth > 3 * LIMITS.nesting)
      throw new PatchError(
        'limit-exceeded',
        `A Go type contains itself, or is nested deeper than the limit of ${LIMITS.nesting} levels.`,
      );
    if (++this.#steps > LIMITS.expandedValues) throw tooManyValues('These Go types');
    const value = given ?? undefined;
    const mismatch = (wanted: string) =>
      new PatchError(
        'type-mismatch',
        `\`${formatAddress(path)}\` is ${describeType(value ?? null)}, and its Go type is ${wanted}. The webhook would answer 400.`,
        { path },
      );
    if (type.kind === 'named') return this.#named(type.name, given, path, depth, mismatch);
    if (type.kind === 'struct') {
      if (value !== undefined && !isObject(value)) throw mismatch('a struct');
      return this.#struct(type.fields, value ?? {}, path, depth);
    }
    if (value === undefined) return NIL;
    if (type.kind === 'pointer')
      return { json: this.write(type.of, value, path, depth + 1).json, isEmpty: false, isZero: false };
    if (typeof value !== 'object' || Array.isArray(value) !== (type.kind === 'slice'))
      throw mismatch(`a ${type.kind}`);
    const entry = (child: Json, step: string | number) =>
      this.write(type.of, child, [...path, step], depth + 1).json ?? null;
    const json = Array.isArray(value)
      ? value.map(entry)
      : Object.fromEntries(Object.entries(value).map(([key, child]) => [key, entry(child, key)]));
    return { json, isEmpty: Object.keys(json).length === 0, isZero: false };
  }

  #named(
    name: string,
    given: Json | undefined,
    path: Path,
    depth: number,
    mismatch: (wanted: string) => PatchError,
  ): Written {
    const value = given ?? undefined;
    const usual = name.replace(/^(?:v1|meta_?v1|meta)\./, 'metav1.');
    const declared = this.#types.get(name) ?? this.#types.get(usual);
    if (declared) return this.write(declared, value, path, depth + 1);
    const [, zero, fits] = SCALARS.find(([pattern]) => pattern.test(name)) ?? [];
    if (fits && value !== undefined && !fits(value)) throw mismatch(`\`${name}\``);
    if (fits) return { json: value ?? zero, isEmpty: !value, isZero: !value };
    if (SELF_WRITING.has(usual))
      return { json: value ?? SELF_WRITING.get(usual), isEmpty: false, isZero: value === undefined };
    if (name === 'any') return value === undefined ? NIL : { json: value, isEmpty: false, isZero: false };
    this.unknown.add(name);
    return { json: given, isEmpty: false, isZero: given === undefined };
  }

  #struct(fields: GoField[], object: JsonObject, path: Path, depth: number): Written {
    const json: JsonObject = {};
    let isZero = true;
    const named = new Set(fields.map(({ key }) => key));
    for (const { key, type, omitEmpty, omitZero } of fields) {
      const written =
        key === undefined
          ? this.write(type, object, path, depth + 1)
          : this.write(type, getKey(object, key), [...path, key], depth + 1);
      isZero &&= written.isZero;
      if (key === undefined) {
        // The outer struct's own field of a name hides an inlined one.
        for (const [name, child] of Object.entries(isObject(written.json) ? written.json : {}))
          if (!named.has(name)) setKey(json, name, child);
      } else if (
        written.json !== undefined &&
        !(omitEmpty && written.isEmpty) &&
        !(omitZero && written.isZero)
      )
        setKey(json, key, written.json);
    }
    const places = new Map(Object.keys(object).map((key, index) => [key, index]));
    const inRawOrder = Object.entries(json).sort(
      ([a], [b]) => (places.get(a) ?? places.size) - (places.get(b) ?? places.size),
    );
    return { json: Object.fromEntries(inRawOrder), isEmpty: false, isZero };
  }
}

function rootType(types: Map<string, GoType>, kind: string, notes: string[]): GoType {
  const hasMetadata = (type: GoType) =>
    type.kind === 'struct' &&
    type.fields.some(({ key }) => key === 'metadata') &&
    !type.fields.some(({ key }) => key === 'items');
  const declared = types.get(kind) ?? [...types.values()].find(hasMetadata);
  if (declared) return declared;
  if (!types.has(`${kind}Spec`))
    throw new PatchError(
      'invalid-input',
      `There is no \`type ${kind} struct\` here, and no \`${kind}Spec\`.`,
    );
  notes.push(
    `There is no \`type ${kind}\`, so it is taken to hold \`spec\` and \`status\` as plain structs, as kubebuilder writes it.`,
  );
  const field = (key: string | undefined, name: string): GoField => ({
    key,
    type: { kind: 'named', name },
    omitEmpty: true,
    omitZero: false,
  });
  return {
    kind: 'struct',
    fields: [
      field(undefined, 'metav1.TypeMeta'),
      field('metadata', 'metav1.ObjectMeta'),
      field('spec', `${kind}Spec`),
      field('status', `${kind}Status`),
    ],
  };
}

/** `raw` after Go has decoded it into these struct definitions and written it out again. */
export function roundTrip(raw: Json, goSource: string): { decoded: Json; notes: string[] } {
  requireReadable(goSource, {});
  const own = parseGoTypes(goSource);
  const notes: string[] = [];
  const root = rootType(own, stringAt(raw, ['kind']) ?? '', notes);
  const decoder = new Decoder(new Map([...knownTypes(), ...own]));
  const decoded = decoder.write(root, raw, []).json ?? null;
  if (decoder.unknown.size > 0)
    notes.push(
      `\`${[...decoder.unknown].join('`, `')}\` ${decoder.unknown.size > 1 ? 'are' : 'is'} not defined here, so those values pass through unchanged.`,
    );
  return { decoded, notes };
}
