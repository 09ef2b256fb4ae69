// Runs the benchmarks that are named, each in a process of its own. One that fails or misses a target stops no other.
import { spawnSync } from 'node:child_process';

const failed = process.argv.slice(2).filter((name) => {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `scripts/bench/${name}.ts`], {
    stdio: 'inherit',
  });
  console.log(`${name} took ${Math.round((performance.now() - start) / 1000)} s.\n`);
  return status !== 0;
});
if (failed.length > 0) {
  console.error(`Failed, or missed a target: ${failed.join(', ')}.`);
  process.exitCode = 1;
}
