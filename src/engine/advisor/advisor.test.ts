import { expect, test } from 'vitest';
import { checkMarkers, createCluster } from '../index.ts';
import {
  deriveCrd,
  effectOnOwners,
  exploreSchema,
  findNode,
  findResourceType,
  kubebuilderMarkers,
  newRefusals,
  readProviderSchema,
  twoManagers,
  upjetConfiguration,
  withMarkings,
} from '../internal.ts';
import { ADVISED, PROVIDER } from '../testing/advised.ts';
import { crdOf } from '../testing/crds.ts';

const about = (name) => checkMarkers(ADVISED).filter(({ field }) => field === `spec.${name}`);
const mark = (name, marking) => withMarkings(ADVISED, [{ field: `spec.${name}`, marking }]);

test.each([
  ['zones', /guess/, [{ as: 'set' }, { as: 'atomic' }]],
  ['args', /order matters/, [{ as: 'atomic' }]],
  ['rules', /`name` would need `required` or a `default`/, [{ as: 'map', keys: ['name'] }, { as: 'atomic' }]],
  ['ports', /`port` is required/, [{ as: 'map', keys: ['port', 'protocol'] }, { as: 'atomic' }]],
  ['weights', /user or a webhook must supply/, [{ as: 'inject' }, { as: 'atomic' }]],
  ['logging', /never grow/, [{ as: 'embed' }, { as: 'inject' }]],
])('an unmarked list gets advice: %s', (name, message, suggestions) => {
  expect(about(name)).toMatchObject([
    { severity: 'advice', message: expect.stringMatching(message), suggestions },
  ]);
});

test('a deliberate `atomic` is respected, with all that is in it', () => {
  expect([...about('deliberate'), ...about('deliberate[].tags')]).toEqual([]);
});

test('markers that the server accepts can still break apply', () => {
  expect(about('objectSet')).toMatchObject([{ severity: 'breaks-apply' }]);
  expect(
    about('colliding').map(({ severity, message }) => `${severity} ${/collide|natural key/.exec(message)}`),
  ).toEqual(['breaks-apply collide', 'advice natural key']);
});

test('an optional key is rejected, at its place', () => {
  const list = {
    type: 'array',
    'x-kubernetes-list-type': 'map',
    'x-kubernetes-list-map-keys': ['name'],
    items: { type: 'object', properties: { name: { type: 'string' } } },
  };
  const [finding] = checkMarkers(crdOf('Bad', { list }));
  expect([finding.severity, finding.path.slice(-3)]).toEqual(['rejected', ['items', 'properties', 'name']]);
});

test('an injected key has a constant default only in a list of one', () => {
  const itemsOf = (name) => findNode(mark(name, { as: 'inject' }), `spec.${name}[]`).schema;
  expect(itemsOf('logging').properties.index.default).toBe('default');
  expect([itemsOf('weights').properties.index, itemsOf('weights').required]).toEqual([
    { type: 'string' },
    ['index'],
  ]);
});

test('what if: a key turns a conflict into a merge, and unsettles the old owner', () => {
  const keyed = mark('rules', { as: 'map', keys: ['name'] });
  expect([
    twoManagers(createCluster(), ADVISED, 'spec.rules').outcome,
    twoManagers(createCluster(), keyed, 'spec.rules').outcome,
    twoManagers(createCluster(), ADVISED, 'spec.objectSet').outcome,
  ]).toEqual(['conflict', 'merge', 'refused']);
  expect(effectOnOwners(ADVISED, keyed, 'spec.rules')).toMatch(/none of its entries/);
  expect(kubebuilderMarkers(keyed)).toContain(
    '// spec.rules\n// +listType=map\n// +listMapKey=name\n\n// spec.rules[].name\n// +kubebuilder:validation:Required\n',
  );
});

test('what if: a key refuses repeats, and taking it away refuses nothing', () => {
  const keyed = mark('rules', { as: 'map', keys: ['name'] });
  expect(newRefusals(ADVISED, keyed, 'spec.rules')).toMatch(/two items with the same `name`/);
  expect(newRefusals(keyed, keyed, 'spec.rules')).toBeUndefined();
  expect(newRefusals(keyed, ADVISED, 'spec.rules')).toBeUndefined();
});

test('a Terraform resource gets upjet’s markers', () => {
  const { crd, counts, terraformPaths } = deriveCrd(readProviderSchema(JSON.stringify(PROVIDER))[0]);
  expect(Object.keys(findNode(crd, 'spec.forProvider').schema.properties)).toEqual([
    'subnetIds',
    'tags',
    'dns',
    'groups',
    'tokensSecretRef',
    'routeRule',
  ]);
  expect(kubebuilderMarkers(crd)).toBe(
    ['spec.forProvider', 'spec.initProvider', 'status.atProvider']
      .map(
        (section) =>
          `// ${section}.subnetIds\n// +listType=set\n\n// ${section}.tags\n// +mapType=granular\n`,
      )
      .join('\n'),
  );
  expect(counts).toEqual({ singletons: 1, objectLists: 1, sets: 1, maps: 1, sensitive: 1 });
  const markings = [
    { field: 'spec.forProvider.routeRule', marking: { as: 'map', keys: ['ruleId'] } },
    { field: 'spec.forProvider.routeRule[].nextHop', marking: { as: 'embed' } },
  ];
  expect(upjetConfiguration(crd, markings, terraformPaths)).toMatch(
    /Strategies\["route_rule"\][^]*\[\]string\{"ruleId"\}[^]*Conversion\("route_rule\[\*\]\.next_hop", "routeRule\[\*\]\.nextHop"\)/,
  );
});

test('what if: a key with a default is still set by each manager', () => {
  const items = {
    type: 'object',
    properties: { name: { type: 'string', default: 'main' }, size: { type: 'integer' } },
  };
  const crd = crdOf('Pool', { pools: { type: 'array', items } });
  const [{ field, suggestions }] = checkMarkers(crd);
  expect(
    twoManagers(createCluster(), withMarkings(crd, [{ field, marking: suggestions[0] }]), field).outcome,
  ).toBe('merge');
});

test('what if: a conflict names the atomic list that holds the field', () => {
  expect(twoManagers(createCluster(), ADVISED, 'spec.deliberate[].tags').message).toContain(
    '`spec.deliberate` is atomic',
  );
});

test('what if: rules on values do not refuse the made-up items', () => {
  const items = { type: 'string', pattern: '^eu-[0-9]$', format: 'hostname' };
  const crd = crdOf('Zoned', {
    zones: { type: 'array', minItems: 3, items, 'x-kubernetes-list-type': 'set' },
  });
  const trial = twoManagers(createCluster(), crd, 'zones');
  expect([trial.outcome, findNode(trial.crd, 'zones[]').schema]).toEqual(['merge', { type: 'string' }]);
});

test('a malformed provider schema names the place', () => {
  expect(() => readProviderSchema('{\n"provider_schemas": {,}}')).toThrow(
    expect.objectContaining({ range: expect.objectContaining({ line: 2 }) }),
  );
  expect(() =>
    readProviderSchema(JSON.stringify(PROVIDER).replace('["map","string"]', '"mapp"')).map(deriveCrd),
  ).toThrow(/attributes\.tags\.type/);
});

test('the tree knows where strategic merge and apply disagree, and ends on a recursive kind', () => {
  const disagreeing = exploreSchema(findResourceType({ apiVersion: 'v1', kind: 'Service' })).filter(
    ({ merging }) => merging?.disagree,
  );
  expect(disagreeing.map(({ field }) => field)).toEqual(['spec.ports']);
  expect(
    exploreSchema(
      findResourceType({ apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' }),
    ).length,
  ).toBeLessThan(1000);
});

test('the tree names an int-or-string field', () => {
  const rows = exploreSchema(findResourceType({ apiVersion: 'v1', kind: 'Service' }));
  expect(rows.find(({ name }) => name === 'targetPort').type).toBe('int or string');
});
