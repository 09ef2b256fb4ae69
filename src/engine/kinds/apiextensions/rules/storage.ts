import { fill, fillAt, filling, structIn, type Defaults } from '../../../decode/fill.ts';
import { decodeTyped } from '../../../decode/typed.ts';
import { namedSchema } from '../../../schema/built-in.ts';
import type { Write } from '../../../validation/field.ts';
import { repeats } from '../../../value/collections.ts';
import { isObject, type JsonObject } from '../../../value/json.ts';
import { listAt, stringAt, valueAt, withValueAt } from '../../../value/path.ts';

const STORED_VERSIONS = ['status', 'storedVersions'];

const storageVersionsOf = (crd: JsonObject): string[] =>
  listAt(crd, ['spec', 'versions'])
    .filter((version) => valueAt(version, ['storage']))
    .map((version) => stringAt(version, ['name']) ?? '');

export const CRD_DEFAULTS: Defaults = {
  'apiextensions.v1.CustomResourceDefinition'(crd) {
    const [storage] = storageVersionsOf(crd);
    if (storage !== undefined && listAt(crd, STORED_VERSIONS).length === 0)
      structIn(crd, 'status')['storedVersions'] = [storage];
  },
  'apiextensions.v1.CustomResourceDefinitionSpec'(spec, at) {
    const kind = stringAt(spec, ['names', 'kind']);
    if (kind) fillAt(spec, ['names'], { singular: kind.toLowerCase(), listKind: `${kind}List` }, at);
    fill(spec, { conversion: { strategy: 'None' } }, at);
  },
  'apiextensions.v1.ServiceReference': filling({ port: 443 }),
  // These two can each be one of two Go types, so the table leaves them open. Their unknown fields go without a word.
  'apiextensions.v1.JSONSchemaProps'(schema) {
    for (const name of ['items', 'additionalProperties']) {
      const inner = schema[name];
      if (isObject(inner))
        schema[name] = decodeTyped(
          inner,
          namedSchema('apiextensions.v1.JSONSchemaProps'),
          CRD_DEFAULTS,
        ).object;
    }
  },
};

/** A version that has once been the storage version stays listed. */
export function recordStorageVersion(crd: JsonObject): JsonObject {
  const stored = new Set([...listAt(crd, STORED_VERSIONS), ...storageVersionsOf(crd).slice(0, 1)]);
  return stored.size > listAt(crd, STORED_VERSIONS).length
    ? withValueAt(crd, STORED_VERSIONS, [...stored])
    : crd;
}

export function checkStoredVersions({ root, object }: Write): void {
  const stored = root.at('status', 'storedVersions');
  const names = root.itemsAt('spec', 'versions').map((version) => version.at('name').text);
  if (stored.items().length === 0) return void stored.invalid('must have at least one stored version', null);
  // Each stored version answers for one version only.
  const isRepeat = repeats<string>();
  for (const name of storageVersionsOf(object))
    if (isRepeat(name) || !stored.items().some(({ text }) => text === name))
      stored.invalid(`must have the storage version ${name}`);
  for (const version of stored.items().filter(({ text }) => !names.includes(text))) {
    const { text } = version;
    version.invalid(
      `missing from spec.versions; ${text} was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in ${text} and removes ${text} from status.storedVersions`,
    );
  }
}
