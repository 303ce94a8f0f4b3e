import { buildIfStale, installPackages, run } from './steps.js';

installPackages();
buildIfStale();
run(process.execPath, ['dist/node/cli.js', ...process.argv.slice(2)]);
