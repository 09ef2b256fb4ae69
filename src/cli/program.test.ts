import { expect, test } from 'vitest';
import { runProgram } from './program.ts';

const LIMITS = { neededBy: '--cluster', seconds: 60 };
const shell = (script, options) => runProgram('sh', ['-c', script], { ...LIMITS, ...options });

test('any exit status is a result, with both outputs', async () => {
  expect(await shell('cat; echo $WHY >&2; exit 3', { input: 'soupe à l’ail', env: { WHY: 'cold' } })).toEqual(
    {
      status: 3,
      stdout: 'soupe à l’ail',
      bytes: Buffer.from('soupe à l’ail'),
      stderr: 'cold\n',
    },
  );
});

test('a missing program is named with what needs it', async () => {
  await expect(runProgram('no-such-program', [], LIMITS)).rejects.toThrow(
    '--cluster needs no-such-program on the PATH.',
  );
});

test.each([
  ['hangs', 'exec sleep 30', { seconds: 0.2 }, 'gave no answer in 0.2 s'],
  ['leaves a child that holds its output', 'sleep 3 &', { seconds: 0.2 }, 'gave no answer'],
  ['is killed half way', 'echo half; kill -9 $$', {}, 'was ended by SIGKILL'],
  ['prints without end', 'exec yes', {}, 'more than the limit of 64 MiB'],
])('a program that %s gives no result', async (_, script, options, message) => {
  await expect(shell(script, options)).rejects.toThrow(message);
});
