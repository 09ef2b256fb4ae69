import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS, tooDeep } from '../value/limits.ts';
import { objectAt, valueAt, type Path } from '../value/path.ts';
import { fieldIn, LIST_TYPE, MAP_TYPE } from './nodes.ts';
import { malformed } from './terraform-schema.ts';

export interface ListCounts {
  /** Lists of at most one object, which could be embedded. */
  singletons: number;
  objectLists: number;
  sets: number;
  maps: number;
  sensitive: number;
}

/** A field's place in the provider schema, in the CRD, and as upjet's configuration names it. */
interface Place {
  path: Path;
  field: string;
  terraform: string[];
}

const SCALARS = new Map<Json | undefined, string>([
  ['string', 'string'],
  ['number', 'number'],
  ['bool', 'boolean'],
]);
const FREE_FORM = { 'x-kubernetes-preserve-unknown-fields': true };
const strings = (...names: string[]): JsonObject => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
});
export const camelCase = (name: string) =>
  name.replaceAll(/_+([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
const isOutput = (attribute: Json) =>
  valueAt(attribute, ['computed']) === true && valueAt(attribute, ['optional']) !== true;

/** Derives one of the two shapes of a resource: what a user may set, or all that the provider reports. */
export class Deriver {
  readonly counts: ListCounts = { singletons: 0, objectLists: 0, sets: 0, maps: 0, sensitive: 0 };
  readonly terraformPaths = new Map<string, string[]>();
  readonly unsupported: string[] = [];
  readonly #shape: 'parameters' | 'observation';

  constructor(shape: 'parameters' | 'observation') {
    this.#shape = shape;
  }

  block(block: Json | undefined, place: Place): JsonObject {
    if (!isObject(block)) throw malformed(place.path, 'must be an object');
    const properties = ['attributes', 'block_types'].flatMap((section) => {
      if (block[section] !== undefined && !isObject(block[section]))
        throw malformed([...place.path, section], 'must be an object');
      return Object.entries(objectAt(block, [section]) ?? {}).flatMap(([name, entry]) =>
        this.#field(name, entry, section, place),
      );
    });
    return { type: 'object', properties: Object.fromEntries(properties) };
  }

  #field(name: string, entry: Json, section: string, holder: Place): [string, Json][] {
    const place = this.#inside(holder, name, [section, name]);
    if (!isObject(entry)) throw malformed(place.path, 'must be an object');
    const isInSpec = this.#shape === 'parameters';
    if (isInSpec && isOutput(entry)) return [];
    if (entry['sensitive'] === true) {
      this.counts.sensitive++;
      return isInSpec ? [[`${camelCase(name)}SecretRef`, this.#secretReference(entry['type'])]] : [];
    }
    const schema =
      section === 'attributes' ? this.#attribute(entry, place) : this.#nested(entry, place, true);
    return [[camelCase(name), schema]];
  }

  #inside({ path, field, terraform }: Place, name: string, steps: Path): Place {
    if (path.length > LIMITS.nesting) throw tooDeep();
    const inner = {
      path: [...path, ...steps],
      field: fieldIn(field, camelCase(name)),
      terraform: [...terraform, name],
    };
    this.terraformPaths.set(inner.field, inner.terraform);
    return inner;
  }

  #secretReference(type: Json | undefined): JsonObject {
    const selector = strings('key', 'name', 'namespace');
    if (!Array.isArray(type)) return selector;
    return type[0] === 'map' ? strings('name', 'namespace') : { type: 'array', items: selector };
  }

  #attribute(attribute: JsonObject, place: Place): JsonObject {
    const nested = objectAt(attribute, ['nested_type']);
    return nested
      ? this.#nested(nested, { ...place, path: [...place.path, 'nested_type'] }, false)
      : this.#type(attribute['type'], { ...place, path: [...place.path, 'type'] }, true);
  }

  #nested(nested: JsonObject, place: Place, isBlock: boolean): JsonObject {
    const { nesting_mode: mode, max_items: most } = nested;
    const content = (suffix: string) =>
      this.block(isBlock ? nested['block'] : nested, {
        ...place,
        field: place.field + suffix,
        path: isBlock ? [...place.path, 'block'] : place.path,
      });
    if (mode === 'map') return { type: 'object', additionalProperties: content('.*') };
    if (mode === 'group' && isBlock) return this.#unsupported(place, 'a block in mode `group`');
    if (!isBlock && (mode === 'single' || mode === 'group')) return content('');
    if (mode !== 'single' && mode !== 'list' && mode !== 'set')
      throw malformed([...place.path, 'nesting_mode'], 'must be `single`, `group`, `list`, `set` or `map`');
    const isSingleton = mode === 'single' || most === 1;
    this.counts[isSingleton ? 'singletons' : 'objectLists']++;
    return { type: 'array', ...(isSingleton && { maxItems: 1 }), items: content('[]') };
  }

  #unsupported({ terraform }: Place, what: string): JsonObject {
    this.unsupported.push(`\`${terraform.join('.')}\` is ${what}`);
    return FREE_FORM;
  }

  /** Only a field's own collection is marked, never one inside it. */
  #type(type: Json | undefined, place: Place, isField: boolean): JsonObject {
    if (place.path.length > LIMITS.nesting) throw tooDeep();
    const scalar = SCALARS.get(type);
    if (scalar) return { type: scalar };
    if (type === 'dynamic') return FREE_FORM;
    const [kind, of] = Array.isArray(type) ? type : [];
    if (kind === 'tuple' || of === 'dynamic')
      return this.#unsupported(place, kind === 'tuple' ? 'a tuple' : 'a collection of `dynamic`');
    if (kind === 'object' && isObject(of)) {
      return {
        type: 'object',
        properties: Object.fromEntries(
          Object.entries(of).map(([name, member]) => [
            camelCase(name),
            this.#type(member, this.#inside(place, name, [1, name]), true),
          ]),
        ),
      };
    }
    if (kind !== 'list' && kind !== 'set' && kind !== 'map')
      throw malformed(place.path, 'is no Terraform type');
    const element = this.#type(
      of,
      { ...place, path: [...place.path, 1], field: place.field + (kind === 'map' ? '.*' : '[]') },
      false,
    );
    const isMarked = isField && SCALARS.has(of) && kind !== 'list';
    if (isMarked) this.counts[kind === 'map' ? 'maps' : 'sets']++;
    if (kind === 'map')
      return { type: 'object', ...(isMarked && { [MAP_TYPE]: 'granular' }), additionalProperties: element };
    if (element['properties']) this.counts.objectLists++;
    return { type: 'array', ...(isMarked && { [LIST_TYPE]: 'set' }), items: element };
  }
}
