import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const MAIN = fileURLToPath(new URL('main.ts', import.meta.url));

async function helpTo(output) {
  const command = spawn(process.execPath, ['--import', 'tsx', MAIN, '--help'], {
    stdio: ['ignore', output, 'pipe'],
  });
  command.stdout?.destroy();
  const [said, [code]] = await Promise.all([text(command.stderr), once(command, 'exit')]);
  return { said, code };
}

test('an answer that cannot be written is a failure', { timeout: 120_000 }, async () => {
  const readOnly = openSync(MAIN, 'r');
  for (const output of [readOnly, 'pipe'])
    expect(await helpTo(output)).toEqual({
      code: 2,
      said: expect.stringMatching(/^patchbay: cannot write.*\n$/),
    });
  closeSync(readOnly);
});
