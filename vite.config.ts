import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

/** `vite build` makes the app; `vite build --ssr` makes the library and the command. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react()],
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        copyPublicDir: false,
        rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
      }
    : { outDir: 'dist/app', assetsInlineLimit: 0 },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
}));
