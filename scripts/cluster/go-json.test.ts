import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PatchError, roundTrip } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/internal.ts';
import { program } from './programs.ts';

const SEED = Number(process.env.SEED ?? Date.now() % 1e6);
const [STRUCTS, VALUES] = [150, 20];
const LEAVES = Object.entries({
  string: ['', 'a<b', '"<q>"'],
  bool: [false, true, 'true'],
  int8: [0, -128, 127, 128, '05'],
  uint16: [0, 7, 65_535, '0'],
  float32: [0, 0.1, 1 / 3, 1e-7, 16_777_217, '2.50'],
  float64: [0, 1e21, 0.1],
  any: [0, {}, [null]],
  '[]byte': ['', 'aGk=', 'aGl=', [1, 2]],
  'time.Duration': [0, 5],
  'time.Time': ['0001-01-01T00:00:00Z', '2030-01-02T03:04:05.60-07:00', '2030-01-02T03:04:05+00:00'],
  'json.RawMessage': [{ raw: 1 }, 0],
});
const OPTIONS = [
  '',
  '',
  ',omitempty',
  ',omitempty',
  ',omitzero',
  ',omitzero',
  ',omitempty,omitzero',
  ',string',
];

/** Struct declarations, each with a maker of values for it. No two keys differ by case alone, which Kubernetes and Go treat differently. */
function randomStructs(random) {
  const pick = (choices) => choices[random() % choices.length];
  const times = (most, make) => Array.from({ length: random() % (most + 1) }, make);
  const structs = [];
  const earlier = () => pick(structs.filter(({ depth }) => depth < 3));
  const orOdd = (make) => (random() % 12 > 0 ? make() : pick([null, null, null, null, 'odd']));
  function randomType(depth) {
    const shape = depth > 1 ? 9 : random() % 14;
    if (shape > 6 || structs.length === 0) {
      const [text, values] = pick(LEAVES);
      return { text, depth: 0, value: () => pick(values) };
    }
    if (shape > 4) return earlier();
    const inner = randomType(depth + 1);
    const item = () => orOdd(inner.value);
    const [text, value] = [
      [`*${inner.text}`, inner.value],
      [`[]${inner.text}`, () => times(2, item)],
      [`[2]${inner.text}`, () => times(3, item)],
      [
        `map[${pick(['string', 'int'])}]${inner.text}`,
        () => Object.fromEntries(times(1, () => [pick(['1', '02']), item()])),
      ],
      [`Box[${inner.text}]`, () => ({ v: item() })],
    ][shape];
    return { text, value, depth: inner.depth };
  }
  for (let index = 0; index < STRUCTS; index++) {
    const embedded = [...new Set(structs.length > 0 ? times(2, earlier) : [])];
    const fields = ['A', 'B', 'hidden'].slice(random() % 2).map((name) => {
      const key = pick(['', 'A', 'x', 'y', 'z', `k${index}`, '-']);
      return { name, key, type: randomType(0) };
    });
    const lines = [
      ...embedded.map(({ text }) => `${pick(['', '*'])}${text} ${pick(['', '`json:",inline"`'])}`),
      ...fields.map(({ name, key, type }) => `${name} ${type.text} \`json:"${key}${pick(OPTIONS)}"\``),
    ];
    const given = () =>
      fields.filter(() => random() % 2).map(({ name, key, type }) => [key || name, orOdd(type.value)]);
    structs.push({
      text: `T${index}`,
      declaration: `type T${index} struct {\n${lines.join('\n')}\n}`,
      depth: 1 + Math.max(...[...embedded, ...fields.map(({ type }) => type)].map(({ depth }) => depth)),
      value: () =>
        Object.assign(
          {},
          ...embedded.map(({ value }) => random() % 2 && value()),
          Object.fromEntries(given()),
        ),
    });
  }
  return structs;
}

const HEAD = `package main
import ("bufio"; "encoding/json"; "os"; "strings"; "time")
type Box[T any] struct { V T \`json:"v,omitzero"\` }`;
const mainOf = (structs) => `
func main() {
	kinds := map[string]func() any{${structs.map(({ text }) => `"${text}": func() any { return new(${text}) }`).join(', ')}}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		kind, text, _ := strings.Cut(lines.Text(), " ")
		value := kinds[kind]()
		if json.Unmarshal([]byte(text), value) != nil {
			value = "refused"
		}
		json.NewEncoder(os.Stdout).Encode(value)
	}
}`;

test(`random Go types read and write JSON as encoding/json does (seed ${SEED})`, () => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: 200_000 });
  const structs = randomStructs(() => numbers.pop());
  const withNeeds = (index) => [
    structs[index].declaration,
    ...[...structs[index].declaration.matchAll(/(?<!type )T(\d+)/g)].flatMap(([, used]) => withNeeds(used)),
  ];
  const sourceOf = (declarations) => [HEAD, ...new Set(declarations)].join('\n');
  const cases = structs.flatMap(({ text, value }) =>
    Array.from({ length: VALUES }, () => ({ ...value(), kind: text })),
  );
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-go-'));
  writeFileSync(
    join(folder, 'main.go'),
    sourceOf(structs.map(({ declaration }) => declaration)) + mainOf(structs),
  );
  const input = cases.map((raw) => `${raw.kind} ${JSON.stringify(raw)}\n`).join('');
  const answers = execFileSync(program('go'), ['run', 'main.go'], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  }).split('\n');
  rmSync(folder, { recursive: true });

  for (const [index, raw] of cases.entries()) {
    const source = sourceOf(withNeeds(raw.kind.slice(1)));
    const trip = attempt(() => roundTrip(raw, source));
    const written = trip instanceof PatchError ? 'refused' : trip.decoded;
    expect(written, `${source}\n${JSON.stringify(raw)}`).toEqual(JSON.parse(answers[index]));
  }
  expect(answers.filter((answer) => answer === '"refused"').length).toBeLessThan(cases.length / 2);
}, 300_000);
