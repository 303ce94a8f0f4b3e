import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from '../src/tools/setup/browser.js';

const port = Number(process.env.RULESCOPE_TEST_PORT ?? 4719);

/** The tests drive the production build, served by the built command. */
export default defineConfig({
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    launchOptions: testLaunchOptions(),
    // Only the offline tests need the app copied into every fresh profile.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `node dist/node/cli.js --no-open --port ${port}`,
    cwd: '..',
    port,
  },
});
