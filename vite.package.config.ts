import { defineConfig } from 'vite';

// The package has every part of the engine at hand, so none is split off.
const ONE_FILE = { checks: { ineffectiveDynamicImport: false }, output: { codeSplitting: false } };

/** The package's command and engine, each as one file. `--mode` says which. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build:
    mode === 'cli'
      ? { outDir: 'dist/cli', ssr: 'src/cli/main.ts', target: 'node20', rolldownOptions: ONE_FILE }
      : {
          outDir: 'dist/engine',
          minify: false,
          rolldownOptions: { ...ONE_FILE, external: ['yaml'] },
          lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
        },
}));
