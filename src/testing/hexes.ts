import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { projectRoot } from './corpus.ts';

export const textFile = (path: string, text: string) => ({ path, bytes: new TextEncoder().encode(text) });

export const boardAt = (path: string) => readBoardFile({ path, bytes: readFileSync(path) });

export const bundledBoard = (name: string) => boardAt(join(projectRoot, 'public/boards', `${name}.json`));
