import { defineConfig } from 'vite';

/** The package's command and engine, each as one file. `--mode` says which. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build:
    mode === 'cli'
      ? { outDir: 'dist/cli', ssr: 'src/cli/main.ts', target: 'node20' }
      : {
          outDir: 'dist/engine',
          minify: false,
          rolldownOptions: { external: ['yaml'] },
          lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
        },
}));
