import { LIMITS } from '../../value/limits.ts';
import type { GoField, Opaque, Struct } from './model.ts';
import { endless, type Resolver } from './resolver.ts';

export interface JsonField {
  key: string;
  field: GoField;
  /** The embedded pointers on the way to it. It is written only if each of them is set. */
  pointers: object[];
}

export interface JsonFields {
  fields: JsonField[];
  /** Embedded types whose fields are not known. */
  inlined: Opaque[];
}

interface Holder {
  struct: Struct;
  pointers: object[];
}

/** Of fields at one depth with one key, the only one wins, or else the only one with a tag; or else none. */
function winnerOf(rivals: JsonField[]): JsonField[] {
  const tagged = rivals.filter(({ field }) => field.key !== undefined);
  return [rivals, tagged].find(({ length }) => length === 1) ?? [];
}

/** The keys that a struct has in JSON, with those of embedded structs. A shallower field hides a deeper one. */
export function jsonFieldsOf(root: Struct, resolver: Resolver): JsonFields {
  const found: JsonFields = { fields: [], inlined: [] };
  const [seenStructs, seenKeys] = [new Set<Struct>(), new Set<string>()];
  let level: Holder[] = [{ struct: root, pointers: [] }];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.nesting) throw endless();
    const [deeper, rivals] = [[] as Holder[], new Map<string, JsonField[]>()];
    for (const { struct, pointers } of level) {
      // A struct that is embedded twice at one depth is its own rival, but Go looks into it only once.
      const isFirst = !seenStructs.has(struct);
      seenStructs.add(struct);
      for (const field of struct.fields) {
        const embedded = field.isEmbedded ? resolver.pointee(field.type) : undefined;
        const [key, isInlined] = [field.key ?? field.name, field.key === undefined];
        if (isInlined && embedded?.kind === 'opaque') found.inlined.push(embedded);
        else if (isInlined && embedded?.kind === 'struct') {
          if (isFirst)
            deeper.push({
              struct: embedded,
              pointers: field.type.kind === 'pointer' ? [...pointers, field] : pointers,
            });
        } else if (!seenKeys.has(key) && (/^\p{Lu}/u.test(field.name) || embedded?.kind === 'struct'))
          rivals.set(key, [...(rivals.get(key) ?? []), { key, field, pointers }]);
      }
    }
    for (const [key, fields] of rivals) {
      seenKeys.add(key);
      found.fields.push(...winnerOf(fields));
    }
    level = deeper.filter(({ struct }) => !seenStructs.has(struct));
  }
  return found;
}
