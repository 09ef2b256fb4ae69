import { applyKeys, describeMerging, type Merging } from '../schema/merging.ts';
import type { ResourceType, Schema } from '../schema/model.ts';
import { fieldIn } from './nodes.ts';

export interface TreeRow {
  field: string;
  name: string;
  /** The row that holds it; empty at the top. */
  parent: string;
  depth: number;
  type: string;
  hasChildren: boolean;
  /** For a list, map or object. */
  merging?: Merging;
}

/** Shared `$ref`s can make a small schema describe endlessly many fields. */
const MOST_ROWS = 50_000;

/** A list's or map's own fields are those of its entries. */
function entriesOf(schema: Schema, field: string, seen = new Set<Schema>()): [Schema, string] {
  const inner = schema.items ?? schema.additionalProperties;
  return inner && !seen.has(inner)
    ? entriesOf(inner, field + (schema.items ? '[]' : '.*'), seen.add(inner))
    : [schema, field];
}

function typeName({ items, additionalProperties, intOrString, type }: Schema): string {
  if (intOrString) return 'int or string';
  return items ? 'list' : additionalProperties ? 'map' : (type ?? 'any');
}

/** Every field of a kind, each before those inside it. A type that contains itself is listed once. */
export function exploreSchema({ schema: root, origin }: ResourceType): TreeRow[] {
  const rows: TreeRow[] = [];
  const open = new Set<unknown>();
  const visit = (holder: Schema, prefix: string, parent: string, depth: number, whole: Partial<Merging>) => {
    open.add(holder.properties);
    for (const [name, schema] of holder.properties ?? []) {
      if (rows.length >= MOST_ROWS) break;
      const field = fieldIn(prefix, name);
      const [entries, inner] = entriesOf(schema, field);
      const hasChildren = Boolean(entries.properties?.size) && !open.has(entries.properties);
      const merging =
        schema.type === 'array' || schema.type === 'object'
          ? { ...describeMerging(schema, origin !== 'built-in'), ...whole }
          : undefined;
      rows.push({
        field,
        name,
        parent,
        depth,
        hasChildren,
        merging,
        type: typeName(schema),
      });
      // What is replaced whole takes everything in it along, whatever their own markers say.
      const withIt = `goes with \`${name}\``;
      const isAtomic = schema.items ? !applyKeys(schema) : schema.mapType === 'atomic';
      const isReplaced = merging?.strategic.startsWith('replaced');
      const inherited = {
        ...(schema.items && { mergePatch: withIt }),
        ...(isReplaced && { strategic: withIt }),
        ...(isAtomic && { apply: withIt }),
        ...((isAtomic || isReplaced) && { disagree: false }),
        ...whole,
      };
      if (hasChildren) visit(entries, inner, field, depth + 1, inherited);
    }
    open.delete(holder.properties);
  };
  visit(root, '', '', 0, {});
  return rows;
}
