import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** Other people's files, read in place. Tests that need them are skipped when they are absent. */
const corpus = resolve(projectRoot, process.env.RULESCOPE_CORPUS ?? '../shared/corpus');
export const hasCorpus = existsSync(join(corpus, 'answers'));

export const corpusPath = (path: string) => join(corpus, path);
export const corpusJson = (path: string) => JSON.parse(readFileSync(corpusPath(path), 'utf8'));
export const corpusList = (folder: string) => (hasCorpus ? readdirSync(corpusPath(folder)).sort() : []);

/** Every file below a folder, with its path from there. */
export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({
      path: relative(folder, path).replaceAll('\\', '/'),
      bytes: new Uint8Array(readFileSync(path)),
    }));
}
