import { installBrowser } from './browser.js';
import { installPackages, run } from './steps.js';

installPackages();
await installBrowser();
for (const script of ['lint', 'format:check', 'typecheck', 'build', 'test:unit', 'test:browser']) {
  run('npm', ['run', script]);
}
