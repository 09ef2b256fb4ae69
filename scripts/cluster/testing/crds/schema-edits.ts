import { isObject, withValueAt } from '../../../../src/engine/internal.ts';

const KEYWORDS = Object.entries({
  type: ['object', 'array', 'string', 'integer', 'int', 'null', undefined],
  items: [{ type: 'string' }, { type: 'object', nullable: true }, {}, undefined],
  properties: [{ metadata: { type: 'string' } }, { kind: { type: 'integer', default: 1 } }, undefined],
  additionalProperties: [true, false, { type: 'string' }, {}],
  default: [0, 'x', true, [], {}, { unknown: 1 }, ['a', 'a']],
  nullable: [true],
  pattern: ['^a$', '(?=a)', '[a', 'a**', String.raw`\1`],
  format: ['uri', 'int64', 'colour'],
  uniqueItems: [true],
  required: [['name'], undefined],
  $ref: ['#/x'],
  anyOf: [
    [{ required: ['a'] }],
    [{ type: 'string' }],
    [{ properties: { absent: { minimum: 1 } } }],
    [{ description: 'd', nullable: true }],
  ],
  not: [{ 'x-kubernetes-list-type': 'set' }, { items: { default: 1 } }],
  'x-kubernetes-list-type': ['atomic', 'set', 'map', 'Map', undefined],
  'x-kubernetes-list-map-keys': [['name'], ['name', 'name'], ['number'], ['absent'], undefined],
  'x-kubernetes-map-type': ['atomic', 'granular', 'set'],
  'x-kubernetes-preserve-unknown-fields': [true, false, undefined],
  'x-kubernetes-embedded-resource': [true],
  'x-kubernetes-int-or-string': [true, undefined],
  'x-kubernetes-validations': [
    [{ rule: 'true', reason: 'Wrong' }],
    [{ rule: ' ' }],
    [{ rule: 'slef == self' }],
    [{ rule: 'true', message: 'a\nb', fieldPath: '.absent' }],
    [{ rule: 'true', optionalOldSelf: true }],
  ],
});

function* pathsIn(schema, path) {
  if (!isObject(schema)) return;
  yield path;
  for (const [name, property] of Object.entries(schema.properties ?? {}))
    yield* pathsIn(property, [...path, 'properties', name]);
  for (const name of ['items', 'additionalProperties']) yield* pathsIn(schema[name], [...path, name]);
}

/** Sets or removes one keyword somewhere in the first version's schema. */
export function editSchema(r, crd) {
  const top = ['spec', 'versions', 0, 'schema', 'openAPIV3Schema'];
  const path = r.chance(0.1) ? top : r.pick(...pathsIn(crd.spec.versions[0].schema.openAPIV3Schema, top));
  const [keyword, values] = r.pick(...KEYWORDS);
  return withValueAt(crd, [...path, keyword], r.pick(...values));
}
