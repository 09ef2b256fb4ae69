import { expect, test } from 'vitest';
import { roundTrip } from '../index.ts';

const _ = undefined;
const TYPES = `
type Inner struct { X string \`json:"x"\` }
type Other struct { Y int \`json:"y"\` }
type Pair[K comparable, V any] struct { All map[K]V \`json:"all"\`; One V \`json:"one"\` }
type Wait struct{ metav1.Duration }
type Stamp = metav1.Time
`;
const tripOf = (fields, object, more = '') =>
  roundTrip({ kind: 'T', ...object }, `${more}\n${TYPES}\ntype T struct {\n${fields}\n}`);
const written = (type, value, options = '') =>
  tripOf(`A ${type} \`json:"a${options}"\``, value === _ ? {} : { a: value }).decoded.a;

test.each([
  ['int', 0, [0, 0], [_, _], [_, _]],
  ['*bool', false, [null, false], [_, false], [_, false]],
  ['[]string', [], [null, []], [_, _], [_, []]],
  ['[]byte', '', [null, ''], [_, _], [_, '']],
  ['[1]int', [], [[0], [0]], [[0], [0]], [_, _]],
  ['map[string]int', {}, [null, {}], [_, _], [_, {}]],
  ['struct{}', {}, [{}, {}], [{}, {}], [_, _]],
  ['metav1.Duration', '0m', ['0s', '0s'], ['0s', '0s'], [_, _]],
  ['*resource.Quantity', '0Gi', [null, '0'], [_, '0'], [_, _]],
  ['corev1.ResourceRequirements', {}, [{}, {}], [{}, {}], [_, _]],
  ['corev1.PullPolicy', '', ['', ''], [_, _], [_, _]],
])('Go writes an absent and a zero %s by its options', (type, zero, ...expected) => {
  expect(
    ['', ',omitempty', ',omitzero'].map((option) => [written(type, _, option), written(type, zero, option)]),
  ).toEqual(expected);
});

test.each([
  ['metav1.Duration', '5m', '5m0s'],
  ['metav1.Duration', '1.5h90s', '1h31m30s'],
  ['metav1.Duration', '-1500us', '-1.5ms'],
  ['Wait', '120s', '2m0s'],
  ['resource.Quantity', '2048Mi', '2Gi'],
  ['corev1.ResourceList', { cpu: 0.0005 }, { cpu: '500u' }],
  ['Stamp', '2030-03-01T00:30:00.9+01:00', '2030-02-28T23:30:00Z'],
  ['time.Time', '2030-03-01T00:30:00.90+01:00', '2030-03-01T00:30:00.9+01:00'],
  ['float32', 16_777_217, 16_777_216],
  ['[]uint8', [104, 105], 'aGk='],
  ['[2]bool', [true, true, true], [true, true]],
  ['Pair[int8, Inner]', { all: { '07': null } }, { all: { 7: { x: '' } }, one: { x: '' } }],
  ['v1.Container', { name: 'a', stdin: false, later: 1 }, { name: 'a', resources: {} }],
  ['metav1.GroupKind', { kind: 'Pod' }, { group: '', kind: 'Pod' }],
  ['corev1.VolumeSource', { name: 'a', emptyDir: {} }, { emptyDir: {} }],
])('a %s of %j is written as %j', (type, value, expected) => {
  expect(written(type, value)).toEqual(expected);
});

test.each([
  ['metav1.Duration', '7d'],
  ['metav1.Duration', null],
  ['metav1.Time', '2030-02-30T00:00:00Z'],
  ['resource.Quantity', '1GB'],
  ['intstr.IntOrString', 1.5],
  ['uint16', 65_536],
  ['uint', -1],
  ['[]byte', 'no base64'],
  ['string', 1],
  ['int', 5, ',string'],
])('a %s refuses %j, at its place', (type, value, options = '') => {
  expect(() => written(type, value, options)).toThrow(
    expect.objectContaining({ code: 'type-mismatch', path: ['a'] }),
  );
});

test('`,string` puts a basic value in quotes', () => {
  expect([
    written('int', '007', ',string'),
    written('bool', _, ',string'),
    written('*int', _, ',string'),
  ]).toEqual(['7', 'false', null]);
});

test.each([
  ['a pointer is written once one of its keys is set', '*Inner\n*Other', { y: null }, { y: 0 }],
  ['a shallower field hides a deeper one', 'Inner\nA int `json:"x"`', {}, { x: 0 }],
  ['rivals cancel each other', 'A int `json:"x"`\nB int `json:"x"`', { x: 1 }, {}],
  ['a tag makes it an ordinary field', 'Inner `json:"in"`', {}, { in: { x: '' } }],
  ['`inline` does nothing for a named field', 'A Inner `json:",inline"`', {}, { A: { x: '' } }],
  ['Kubernetes’ structs are inlined too', 'corev1.LocalObjectReference', { name: '', z: 1 }, {}],
])('embedding: %s', (_name, fields, object, expected) => {
  expect(tripOf(fields, object).decoded).toEqual(expected);
});

test('an import says what a package’s name means', () => {
  const imports = 'import (\n kube "k8s.io/api/core/v1"\n metav1 "example.com/other"\n)';
  const { decoded, unchecked } = tripOf('A kube.EnvVar\nB metav1.Duration', { B: '7d' }, imports);
  expect([decoded, unchecked]).toEqual([
    { A: { name: '' }, B: '7d' },
    [{ reason: expect.stringContaining('`metav1.Duration`') }],
  ]);
});

test('the types of another package count once its file is pasted too', () => {
  const source = 'package v1\ntype Ref int\ntype T struct { A shared.Ref }\npackage shared\ntype Ref string';
  expect(roundTrip({ kind: 'T' }, source)).toEqual({ decoded: { A: '' }, notes: [], unchecked: [] });
});

test.each([
  [
    'A Level',
    'type Level int\nfunc (l *Level) UnmarshalText(b []byte) error { return nil }',
    /own marshaller writes `Level`/,
  ],
  ['xpv1.ResourceSpec `json:",inline"`', '', /No definition of `xpv1.ResourceSpec`/],
  [
    'A Day `json:",omitzero"`',
    'type Day string\nfunc (Day) IsZero() bool { return true }',
    /`IsZero`.*`Day`/,
  ],
])('what cannot be told passes through, and is named: %s', (fields, more, reason) => {
  expect(tripOf(fields, { A: 'debug' }, more)).toMatchObject({
    decoded: { A: 'debug' },
    unchecked: [{ reason: expect.stringMatching(reason) }],
  });
});

test('a package may import another of the same name', () => {
  const user =
    'package v1\nimport shared "example.com/meta/v1"\ntype Ref int\ntype T struct { A shared.Ref; B Ref }';
  expect(roundTrip({ kind: 'T' }, user).decoded).toEqual({ B: 0 });
  expect(roundTrip({ kind: 'T' }, `${user}\npackage v1\ntype Ref string`)).toMatchObject({
    decoded: { A: '', B: 0 },
    notes: [expect.stringContaining('`shared.Ref`')],
  });
});

test('a built-in kind needs no Go types, and gets no defaults', () => {
  const pod = { apiVersion: 'v1', kind: 'Pod', spec: { containers: [{ name: 'a' }], hostPID: false } };
  expect(roundTrip(pod, '').decoded).toEqual({
    ...pod,
    metadata: {},
    spec: { containers: [{ name: 'a', resources: {} }] },
    status: {},
  });
});

test('a spec alone gets kubebuilder’s root, which leaves an empty status out', () => {
  const source = 'type TSpec struct{}\ntype TStatus struct{ Phase string }';
  expect(roundTrip({ kind: 'T' }, source).decoded).toEqual({ kind: 'T', spec: {} });
});

test('broken Go is an error at its line', () => {
  expect(() => roundTrip({}, 'type T struct {\n A []\n}')).toThrow(
    expect.objectContaining({ range: expect.objectContaining({ line: 2 }) }),
  );
});
