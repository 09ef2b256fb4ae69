import type { Address } from '../value/path.ts';
import { fieldSchema, type Schema } from './model.ts';

const NO_KEYS: readonly string[] = [];

/**
 * How apply tells the items of a list apart: by these keys, by their value if there are none,
 * or not at all. Where a list has no marker for apply, the strategic ones stand in.
 */
export function applyKeys(list: Schema | undefined): readonly string[] | undefined {
  if (!list?.listType) return strategicKeys(list);
  if (list.listType === 'map') return list.listMapKeys ?? NO_KEYS;
  return list.listType === 'set' ? NO_KEYS : undefined;
}

/** The same for strategic merge. */
export function strategicKeys(list: Schema | undefined): readonly string[] | undefined {
  if (!list?.patchStrategy?.startsWith('merge')) return undefined;
  return list.patchMergeKey ? [list.patchMergeKey] : NO_KEYS;
}

export function schemaAt(root: Schema | undefined, address: Address): Schema | undefined {
  return address.reduce(
    (schema, step) => (typeof step === 'string' ? fieldSchema(schema, step) : schema?.items),
    root,
  );
}

export interface Merging {
  mergePatch: string;
  strategic: string;
  apply: string;
  /** Strategic merge and apply tell this list's items apart differently. */
  disagree: boolean;
}

function describeKeys(keys: readonly string[] | undefined): string {
  if (!keys) return 'replaced whole';
  return keys.length === 0 ? 'merged as a set' : `merged by ${keys.map((key) => `\`${key}\``).join(' and ')}`;
}

/** How a field merges under each patch type. Strategic merge does not work on a `custom` resource at all. */
export function describeMerging(schema: Schema, custom = false): Merging {
  const retains = schema.patchStrategy?.endsWith('retainKeys') ? ', with `$retainKeys`' : '';
  const unless = (strategic: string) => (custom ? 'refused for custom resources' : strategic);
  if (schema.type === 'array') {
    const [strategic, apply] = [describeKeys(strategicKeys(schema)), describeKeys(applyKeys(schema))];
    return {
      mergePatch: 'replaced whole',
      strategic: unless(strategic + retains),
      apply,
      disagree: !custom && strategic !== apply,
    };
  }
  if (schema.type !== 'object')
    return {
      mergePatch: 'replaced',
      strategic: unless('replaced'),
      apply: 'replaced, and owned',
      disagree: false,
    };
  return {
    mergePatch: 'merged key by key',
    strategic: unless(schema.patchStrategy === 'replace' ? 'replaced whole' : `merged key by key${retains}`),
    apply: schema.mapType === 'atomic' ? 'replaced whole' : 'merged key by key',
    disagree: false,
  };
}
