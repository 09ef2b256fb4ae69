import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { WORKER_CHUNKS } from './scripts/build/chunks.ts';

// Monaco writes inline styles. Nothing may be fetched from, or sent to, another origin.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

export default defineConfig({
  base: './',
  plugins: [
    react(),
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      manifest: {
        name: 'Patchbay',
        short_name: 'Patchbay',
        theme_color: '#3b5bdb',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,ttf,woff2}'],
        maximumFileSizeToCacheInBytes: 6 * 1024 * 1024,
        clientsClaim: true,
        // The app has one page, whatever its query. Any other address beside it is someone else's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  worker: {
    format: 'es',
    rolldownOptions: {
      // The library's list of every part is imported, and then shaken out.
      checks: { ineffectiveDynamicImport: false },
      output: { codeSplitting: { groups: WORKER_CHUNKS } },
    },
  },
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 4000,
    modulePreload: { polyfill: false },
    // One file compresses far better than the many that the views' shared parts would make.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } } },
  },
});
