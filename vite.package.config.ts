import { defineConfig } from 'vite';

/** The package's command and engine, each one file with its libraries in it. `--mode` says which. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build:
    mode === 'cli'
      ? { outDir: 'dist/cli', ssr: 'src/cli/main.ts', target: 'node20' }
      : {
          outDir: 'dist/engine',
          minify: false,
          lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
        },
}));
