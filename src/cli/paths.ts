import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Two folders up, both from src/cli and from dist/node. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const APP_FOLDER = join(PACKAGE_ROOT, 'dist/app');

/** The bundled packs and boards. An installed package has only the built app's copy. */
export const BUNDLE_FOLDER = existsSync(join(PACKAGE_ROOT, 'public'))
  ? join(PACKAGE_ROOT, 'public')
  : APP_FOLDER;
