import { isCrd } from '../../../schema/model.ts';
import type { Json } from '../../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt } from '../../../value/path.ts';
import { code, listOf, longCode } from '../../wording.ts';
import { cause } from '../cause.ts';

/** The fields that the old schema keeps and the new one prunes. */
function droppedFields(old: Json | undefined, fresh: Json | undefined, path: string): string[] {
  if (old === undefined || fresh === undefined || old === fresh) return [];
  const below = (step: string, suffix: string) =>
    droppedFields(objectAt(old, [step]), objectAt(fresh, [step]), path + suffix);
  const keepsUnknown = ['x-kubernetes-preserve-unknown-fields', 'additionalProperties'].some((name) =>
    valueAt(fresh, [name]),
  );
  const own = Object.entries(objectAt(old, ['properties']) ?? {}).flatMap(([name, schema]) => {
    const isServers = path === '' || valueAt(fresh, ['x-kubernetes-embedded-resource']) === true;
    // The server keeps the first three whatever the schema says, and a controller writes `status` again.
    if ((isServers && /^(?:apiVersion|kind|metadata)$/.test(name)) || (path === '' && name === 'status'))
      return [];
    const [kept, field] = [objectAt(fresh, ['properties', name]), path ? `${path}.${name}` : name];
    return kept ? droppedFields(schema, kept, field) : keepsUnknown ? [] : [field];
  });
  return [...own, ...below('items', '[]'), ...below('additionalProperties', '.*')];
}

const schemaOf = (version: Json | undefined) => objectAt(version, ['schema', 'openAPIV3Schema']);

export const prunesStoredField = cause({
  code: 'prunes-stored-field',
  observe({ run: { before, after } }) {
    if (!isCrd(before) || before === after) return undefined;
    const stored = listAt(before, ['spec', 'versions']).find((version) => valueAt(version, ['storage']));
    const name = stringAt(stored, ['name']);
    const same = listAt(after, ['spec', 'versions']).find((version) => stringAt(version, ['name']) === name);
    const dropped = droppedFields(schemaOf(stored), schemaOf(same), '');
    if (dropped.length === 0) return undefined;
    return {
      kind: 'lost',
      severity: 'warning',
      title: `Stored objects lose ${listOf(dropped, longCode)}`,
      message: `They are stored as ${code(name)}, whose new schema no longer has that. It is gone from every read at once, and from storage at an object’s next write. If any object sets it, save them first.`,
    };
  },
});
