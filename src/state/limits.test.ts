import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const moduleAt = (path) => JSON.stringify(new URL(path, import.meta.url).href);

/** In a process of its own, so that a missing guard meets the cap on memory and not this machine's. */
function outcomeUnderCap(code) {
  const script = `import * as engine from ${moduleAt('../engine/internal.ts')}; import { readFragment } from ${moduleAt('link.ts')}; import { deflateRawSync, constants } from 'node:zlib';
    const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
    try { console.log((() => { ${code} })()); } catch (error) { console.log(error.code, error.message); }`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=256', '--import=tsx', '--input-type=module', '-e', script],
    { encoding: 'utf8', timeout: 50_000 },
  );
  return stdout || stderr;
}

test.each([
  [
    'an alias bomb',
    /2 million/,
    `engine.parseDocuments('a0: &a0 [x]\\n' + times(30, (i) => \`a\${i + 1}: &a\${i + 1} [*a\${i}, *a\${i}, *a\${i}]\`).join('\\n'))`,
  ],
  [
    'a copy bomb',
    /2 million/,
    `engine.applyJsonPatch({ a: [1] }, times(60, () => ({ op: 'copy', from: '/a', path: '/a/-' })))`,
  ],
  [
    'one long string, repeated by alias',
    /8 MiB as JSON/,
    `engine.formatDocument(engine.parseDocuments('a: &a ' + 'x'.repeat(1e5) + '\\nb: [' + '*a, '.repeat(2e4) + ']')[0], 'json')`,
  ],
  [
    'many documents that each expand a little less',
    /64 MiB/,
    `engine.parseDocuments(('---\\na: &a ' + 'x'.repeat(1e4) + '\\nb: [' + '*a, '.repeat(700) + ']\\n').repeat(1000))`,
  ],
  [
    'one long string, repeated by copy',
    /8 MiB as JSON/,
    `engine.applyJsonPatch({ a: ['x'.repeat(1000)] }, times(19, () => ({ op: 'copy', from: '/a', path: '/a/-' })))`,
  ],
  ['a long stream', /64 MiB/, `engine.parseDocuments('a: 1\\n---\\n'.repeat(8 * 2 ** 20))`],
  ['deep JSON', /256 levels/, `engine.parseDocuments('['.repeat(1e6) + ']'.repeat(1e6))`],
  ['deep YAML', /256 levels/, `engine.parseDocuments('- '.repeat(1e5) + 'x')`],
  ['deep Go', /256 levels/, `engine.roundTrip({}, 'type T ' + '*'.repeat(1e5))`],
  [
    'a Go type that holds itself',
    /contains itself/,
    `engine.roundTrip({ kind: 'T' }, 'type T struct { A T }')`,
  ],
  ['a long text', /8 MiB/, `engine.parseDocuments('a'.repeat(9 * 2 ** 20))`],
  ['a long timeline', /500 steps/, `engine.runTimeline({ steps: times(501, () => ({ action: 'delete' })) })`],
  [
    'a link of 4 GiB',
    /32 MiB/,
    `const part = deflateRawSync(Buffer.alloc(2 ** 24), { finishFlush: constants.Z_FULL_FLUSH }); readFragment('#v1.' + Buffer.concat(times(256, () => part)).toString('base64url'))`,
  ],
])('%s is refused with its limit', (_, limit, code) => {
  const outcome = outcomeUnderCap(code);
  expect(outcome).toMatch(/^limit-exceeded/);
  expect(outcome).toMatch(limit);
});

test('a recursive schema is read and used', () => {
  const code = `const self = { $ref: '#/components/schemas/T' };
    const schema = engine.schemaFromOpenApi({ ...self, components: { schemas: { T: { type: 'object', properties: { a: self, b: self } } } } });
    return JSON.stringify(engine.applyFields({ object: null, managers: {} }, { a: { b: {} } }, schema, { manager: 'me' }).object)`;
  expect(outcomeUnderCap(code).trim()).toBe('{"a":{"b":{}}}');
});
