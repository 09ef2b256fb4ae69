import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serve } from './serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-serve-'));
writeFileSync(join(folder, 'index.html'), 'the app');
const { server, address } = await serve(folder, 0, 'the files');
const { port, hash } = new URL(address);
const FILE = `/${hash.replace('#file=', '')}.patchbay.json`;
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function answer(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return [response.statusCode, await text(response)];
}

test.each(['bytes=5-2', 'bytes=abc', 'bytes=-1', 'bytes=1-2,4-5', 'lines'])(
  'the range %s gets the whole file',
  async (range) => {
    expect(await answer('/', { range })).toEqual([200, 'the app']);
  },
);

test.each(['/%', '//', '/%00', '/other.patchbay.json'])(
  '%s is answered, and never with the files',
  async (path) => {
    expect((await answer(path))[1]).not.toBe('the files');
    expect(await answer(FILE)).toEqual([200, 'the files']);
  },
);

test.each(['other.example', `other.example:${port}`, `localhost.other.example:${port}`, '127.0.0.1:1'])(
  'a request that names another host gets nothing (%#)',
  async (host) => {
    expect([await answer(FILE, { host }), await answer('/', { host })]).toEqual([
      [421, ''],
      [421, ''],
    ]);
  },
);

test('localhost is its own name too', async () => {
  expect(await answer(FILE, { host: `localhost:${port}` })).toEqual([200, 'the files']);
});
