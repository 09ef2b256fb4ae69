import { defineConfig } from 'vite';

// The package has every part of the engine at hand, so the parts' own imports are idle.
const QUIET = { checks: { ineffectiveDynamicImport: false } };

/** The package's command and engine. `--mode` says which. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build:
    mode === 'cli'
      ? { outDir: 'dist/cli', ssr: 'src/cli/main.ts', target: 'node20', rolldownOptions: QUIET }
      : {
          outDir: 'dist/engine',
          minify: false,
          rolldownOptions: { ...QUIET, external: ['yaml'] },
          lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
        },
}));
