import { expect, test } from 'vitest';
import { checkMarkers } from '../index.ts';
import { deriveCrd, findNode, upjetConfiguration, withMarkings } from '../internal.ts';

const optional = { type: 'string', optional: true };
const { crd } = deriveCrd({
  name: 'cloud_hook',
  path: [],
  block: {
    attributes: {
      id: { ...optional, computed: true },
      token: { ...optional, sensitive: true },
      history: { type: ['list', ['object', { name: 'string' }]], computed: true },
    },
    block_types: {
      target: {
        nesting_mode: 'list',
        block: { attributes: { name: optional, url: { type: 'string', computed: true } } },
      },
      retry: { nesting_mode: 'list', max_items: 1, block: { attributes: { policy: optional } } },
    },
  },
});
const SECTIONS = ['spec.forProvider', 'spec.initProvider', 'status.atProvider'];
const inEachSection = (marked, field) => SECTIONS.map((section) => findNode(marked, section + field).schema);
const fieldsAt = (field) =>
  inEachSection(crd, field).map(({ properties }) => Object.keys(properties).join(' '));

test('`id` and computed fields are in status alone, and secrets in spec alone', () => {
  expect(fieldsAt('')).toEqual([
    'tokenSecretRef target retry',
    'tokenSecretRef target retry',
    'id history target retry',
  ]);
  expect(fieldsAt('.target[]')).toEqual(['name', 'name', 'name url']);
});

test('a field is advised on once, and never to take keys under `atProvider`', () => {
  expect(checkMarkers(crd).map(({ field }) => field)).toEqual([
    'spec.forProvider.target',
    'spec.forProvider.retry',
  ]);
});

test('one setting marks all three sections, but upjet strips keys and their default from status', () => {
  const marked = withMarkings(crd, [{ field: 'spec.forProvider.retry', marking: { as: 'inject' } }]);
  expect(
    inEachSection(marked, '.retry').map((list) => [
      list['x-kubernetes-list-type'],
      list.items.properties.index,
    ]),
  ).toEqual([
    ['map', { type: 'string', default: 'default' }],
    ['map', { type: 'string', default: 'default' }],
    [undefined, { type: 'string' }],
  ]);
});

test('embedding is configured once, with the conversion that it needs at run time', () => {
  const code = upjetConfiguration(crd, [{ field: 'spec.initProvider.retry', marking: { as: 'embed' } }]);
  expect(code.match(/^r\..*/gm)).toEqual([
    'r.AddSingletonListConversion("retry", "retry")',
    'r.TerraformConversions = append(r.TerraformConversions, config.NewTFSingletonConversion())',
  ]);
});

const entry = ['object', { tag_list: ['list', 'string'], rules: ['list', ['object', { id: 'string' }]] }];
const nested = deriveCrd({
  name: 'cloud_grid',
  path: [],
  block: {
    attributes: {
      cell_rows: { optional: true, type: ['list', ['list', entry]] },
      by_zone: { optional: true, type: ['map', ['list', 'string']] },
      by_name: { optional: true, type: ['map', entry] },
    },
  },
});

test.each([
  ['cellRows', 'atomic', 'r.ServerSideApplyMergeStrategies["cell_rows"]'],
  ['cellRows[]', 'atomic', '// upjet has no setting for spec.forProvider.cellRows[]:'],
  ['byZone.*', 'set', '// upjet has no setting for spec.forProvider.byZone.*:'],
  ['byName.*.tagList', 'set', 'r.ServerSideApplyMergeStrategies["by_name.tag_list"]'],
  ['cellRows[][].tagList', 'set', 'r.ServerSideApplyMergeStrategies["cell_rows.cell_rows.tag_list"]'],
  ['cellRows[][].rules', 'inject', '// upjet has no setting for spec.forProvider.cellRows[][].rules:'],
])('marking %s as %s configures that field or none', (field, as, start) => {
  const markings = [{ field: `spec.forProvider.${field}`, marking: { as } }];
  const code = upjetConfiguration(nested.crd, markings, nested.terraformPaths);
  expect(code.slice(0, start.length)).toBe(start);
  expect(code.includes('config.')).toBe(!start.startsWith('//'));
});
