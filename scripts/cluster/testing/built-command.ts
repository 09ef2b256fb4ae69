import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

/** Builds the command into a folder of its own, beside an empty app. It starts at `cli/main.js`. */
export async function buildCommand(folder) {
  await build({
    configFile: 'vite.package.config.ts',
    mode: 'cli',
    logLevel: 'warn',
    build: { outDir: `${folder}/cli` },
  });
  mkdirSync(`${folder}/app`, { recursive: true });
  writeFileSync(`${folder}/package.json`, '{"type":"module"}');
}
