import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { manualPages } from './src/tools/manual.ts';

/** Only the app's own scripts run, and nothing is fetched from anywhere else. Maps need inline styles. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, so that it holds on any host. The development server needs inline scripts, and goes without. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

/** Not the page's own address, or the copy would be served before the network is tried. */
const OFFLINE_PAGE = 'index.html?offline';

/** Keeps the app for offline use. The page is asked of the network first, so a new build shows at once. */
const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['launch.json'],
      skipWaiting: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      navigateFallback: null,
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) =>
            entry.url === 'index.html' ? { ...entry, url: OFFLINE_PAGE } : entry,
          ),
        }),
      ],
      runtimeCaching: [
        {
          urlPattern: ({ request }) => request.mode === 'navigate',
          handler: 'NetworkOnly',
          options: { precacheFallback: { fallbackURL: OFFLINE_PAGE } },
        },
      ],
    },
  });

/** php-parser asks Node how large a whole number may be. */
const WITHOUT_NODE = { 'process.arch': '"x64"' };

/** `vite build` makes the app; `vite build --ssr` makes the library and the command. */
export default defineConfig(({ isSsrBuild, command }) => ({
  base: './',
  define: command === 'build' ? WITHOUT_NODE : {},
  optimizeDeps: { rolldownOptions: { transform: { define: WITHOUT_NODE } } },
  // The library's own build for browsers, which have every decoder already.
  resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-browser.js' } },

  plugins: isSsrBuild ? [] : [react(), manualPages, contentSecurityPolicy, offline()],
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        copyPublicDir: false,
        rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
      }
    : { outDir: 'dist/app', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000, maxWorkers: 2 },
}));
