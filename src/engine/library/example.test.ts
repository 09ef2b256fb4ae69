import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import * as engine from '../index.ts';

test("the manual's example prints what its comments say", () => {
  const [, code] = /```js\n([^]*?)```/.exec(readFileSync('docs/engine.md', 'utf8'));
  const printed = [];
  const log = (...values) => printed.push(format(...values));
  runInNewContext(code.replace(/^import .*/, ''), { ...engine, console: { log } });
  expect(printed).toEqual([...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, said]) => said));
  expect(printed).toHaveLength(3);
});

test("every function in the manual's table is exported", () => {
  const [table] = /^\| Job[^]*?\n\n/m.exec(readFileSync('docs/engine.md', 'utf8'));
  const names = [...table.replaceAll(/\(`.*?\)/g, '').matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(names));
  expect(names).toContain('worstFirst');
});
