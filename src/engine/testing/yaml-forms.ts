import type { Json } from '../value/json.ts';

/** YAML on which readers differ, with what kubectl makes of its key `a`; `undefined` if it refuses. */
export const YAML_FORMS: [text: string, value: Json | undefined][] = [
  ["a:\n  b: '[\n    1\n  ]'\n  c: 1", { b: '[ 1 ]', c: 1 }],
  ['a:\n  b: "x\n# kept\n\ny"\n  c: 1', { b: 'x # kept\ny', c: 1 }],
  ['a:\n  b: [\n  1,\n  2\n  ]\n  c: 1', { b: [1, 2], c: 1 }],
  ['a:\n  b: {\nx: [one\ntwo], # note\n}', { b: { x: ['one two'] } }],
  ['a:\n- [1,\n2]\n- 3', [[1, 2], 3]],
  ['a: [\n\t1\n]', [1]],
  ['a: "x"# note', 'x'],
  ['a: [1,# note\n  2]# note', [1, 2]],
  ['a: |# note\n  x', 'x\n'],
  ['a: [cat, -, {b: -}]', ['cat', '-', { b: '-' }]],
  ['a: [host:, {b:}, {c: }]', ['host:', { 'b:': null }, { c: null }]],
  ['k: &k x\na:\n  *k: {*k: 1}', { x: { x: 1 } }],
  [String.raw`a: "echo \'x\' \\'y"`, String.raw`echo 'x' \'y`],
  ['a: !!binary aGk=', 'hi'],
  ['a: !!binary |\n  aGVs\n  bG8=', 'hello'],
  ['a: !!binary /w==', '\ufffd'],
  ['a: !!binary aGk', undefined],
  ['a: !!int "3"', 3],
  ['a: !!int x', undefined],
  ['b: 1\ra: 2', 2],
  ['a: \x1b[32mgreen', undefined],
  ['a: "x\nb: "y"', undefined],
  ['a: {\n  // note\n  "b": 1\n  }', undefined],
  ['a: [1,\nb: 2', undefined],
];
