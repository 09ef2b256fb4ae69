const TIME = '2020-02-02T00:00:00Z';
const LIKELY_TEXT = [
  [/cidr|Ranges$/i, ['192.0.2.0/24', '2001:db8::/64']],
  [/^ips?$|IPs?$|nameservers/, ['192.0.2.8', '2001:db8::8']],
  [/path$|Dir$/i, ['/srv', 'files/a']],
  [/expression$/i, ['true']],
  [/^status$/, ['True', 'False']],
  [/^operator$/, ['In', 'NotIn', 'Exists', 'DoesNotExist']],
  [/finalizers/, ['example.com/keep', 'example.com/drain']],
  [/^apiVersion$/, ['v1', 'apps/v1']],
  [/./, ['one', 'two', 'web', 'app', 'a.example.com']],
];
const LIKELY = {
  integer: [1, 2, 3, 10, 80, 600],
  number: [1, 0.5],
  boolean: [true, false],
  byte: ['b25l', 'dHdv'],
  Quantity: ['1', '2', '500m', 0.25, '1Gi', '1024Mi', '20Gi', '1e3'],
  IntOrString: [1, 8080, 'http', '50%'],
  Time: [TIME],
  MicroTime: ['2020-02-02T00:00:00.000001Z'],
};
const ODD_TEXT = [
  '',
  'Not Valid!',
  'UPPER',
  'under_score',
  '-dash',
  'a.b',
  'a/b',
  '..',
  '../up',
  '/a//b',
  '*',
  '7',
];
const ODD = {
  string: [
    ...ODD_TEXT,
    ' padded ',
    '*.example.com',
    '10.0.0.300',
    '127.0.0.1',
    '10.1.2.3/8',
    'x'.repeat(64),
    'y'.repeat(254),
  ],
  integer: [-1, 0, 0, 101, 70_000, 2_147_483_647],
  number: [-1, 0],
  boolean: [true, false],
  byte: ['', 'not base64'],
  Quantity: ['-1', '0', '0.0001', '1.5', '100Ti', '1 GB'],
  IntOrString: [-1, 0, 70_000, '', '80', '150%', 'Not Valid!'],
  Time: ['yesterday', null],
  MicroTime: [TIME, null],
};
const RESOURCES = [
  'cpu',
  'memory',
  'storage',
  'ephemeral-storage',
  'example.com/gpu',
  'hugepages-2Mi',
  'pods',
];

export const keyFor = (r, shape) =>
  shape.item.type === 'Quantity' ? r.pick(...RESOURCES) : r.pick('app', 'tier', 'example.com/team');
export const oddKey = (r) => r.pick(...ODD_TEXT, 'a/b/c', 'k'.repeat(64));

/** A value that stands a good chance of being valid. `seen` has what the specimens hold in each field. */
export function likelyValue(r, shape, field, seen, depth = 0) {
  const known = seen.get(`${field.id} ${shape.type}`);
  if (known && r.chance(shape.options ? 0.3 : 0.6)) return structuredClone(r.pick(...known));
  const inner = (child, of = field) => likelyValue(r, child, of, seen, depth + 1);
  if (shape.options) return r.pick(...shape.options);
  if (shape.type === 'list') return Array.from({ length: r.pick(1, 1, 1, 2) }, () => inner(shape.item));
  if (shape.type === 'map') return { [keyFor(r, shape)]: inner(shape.item) };
  if (shape.type === 'string') return r.pick(...LIKELY_TEXT.find(([names]) => names.test(field.name))[1]);
  if (shape.type !== 'struct') return r.pick(...(LIKELY[shape.type] ?? [{ size: 1 }]));
  const fields = Object.values(shape.fields).filter(
    ({ name }) => !/^(?:managedFields|selfLink|deletion)/.test(name),
  );
  const share = depth > 3 ? 0 : Math.min(0.4, 1.2 / fields.length);
  const chosen = fields.filter(
    ({ name }) => shape.required.includes(name) || r.chance(name === 'name' ? 0.9 : share),
  );
  return Object.fromEntries(chosen.map((each) => [each.name, inner(each.shape, each)]));
}

/** A value of the right type that stands a good chance of being refused. */
export function oddValue(r, shape, current) {
  if (shape.type === 'list') return [];
  if (typeof current === 'string' && shape.type === 'string' && r.chance(0.15))
    return r.pick(current.toLowerCase(), `${current} `, `${current}.`);
  return r.pick(...(ODD[shape.type] ?? [{}]));
}

export const mistypedValue = (r) => r.pick(7, 1.5, 'text', true, [], ['a'], {}, { a: 'b' }, null, null);
