import { installBrowser } from './browser.js';
import { buildIfStale, installPackages, run } from './steps.js';

/** Bundled like the library, since a loader's wrappers would be measured too. */
const BUNDLE = 'node_modules/.cache/bench';

installPackages();
await installBrowser();
buildIfStale();
const { build } = await import('vite');
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: 'src/tools/bench/main.ts', outDir: BUNDLE },
});
run(process.execPath, [`${BUNDLE}/main.js`, ...process.argv.slice(2)]);
