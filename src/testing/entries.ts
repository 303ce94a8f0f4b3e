import { join } from 'node:path';
import { engineFor } from '../core/logic/rules.ts';
import { PROVINCE_RULEBOOK } from '../core/provinces/rules/ruleSets.ts';
import { Situation } from '../core/provinces/Situation.ts';
import { likeliestFirst } from '../formats/games/recognise.ts';
import { openPack } from '../formats/variants/formats.ts';
import { sortFiles } from '../formats/variants/sortFiles.ts';
import { filesIn, projectRoot } from './corpus.ts';

/** The bundled variants as every format gives them, Standard first. */
export const bundledEntries = likeliestFirst(
  [],
  sortFiles(filesIn(join(projectRoot, 'public/packs'))).packs.flatMap((pack) => openPack(pack).variants),
);

export const startOf = ({ variant, document }) =>
  new Situation(variant, engineFor(PROVINCE_RULEBOOK, document.rules));
