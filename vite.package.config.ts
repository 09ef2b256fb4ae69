import { defineConfig } from 'vite';

// The package has some or all parts of the engine at hand, so those parts' own imports are idle.
const QUIET = { checks: { ineffectiveDynamicImport: false } };

// Most of a small answer's time goes to finding and compiling code, so there is little of it, in few files.
const COMMAND = {
  ...QUIET,
  preserveEntrySignatures: false as const,
  output: {
    // Stack traces keep their names.
    minify: { compress: true, mangle: { keepNames: true } },
    // Each takes in what it imports. The other parts, such as guards, are files of their own.
    codeSplitting: {
      groups: [
        { name: 'head-start', test: /\/src\/cli\/(?:flags|readings)\.ts$/, priority: 1 },
        { name: 'command', test: /\/src\/cli\/command\.ts$/ },
      ],
    },
  },
};

/** The package's command and engine. `--mode` says which. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build:
    mode === 'cli'
      ? { outDir: 'dist/cli', ssr: 'src/cli/main.ts', target: 'node20', rolldownOptions: COMMAND }
      : {
          outDir: 'dist/engine',
          minify: false,
          rolldownOptions: { ...QUIET, external: ['yaml'] },
          lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
        },
}));
