import { join } from 'node:path';
import { engineFor } from '../core/logic/rules';
import { PROVINCE_RULEBOOK } from '../core/provinces/rules/ruleSets';
import { Situation } from '../core/provinces/Situation';
import { likeliestFirst } from '../formats/games/recognise';
import { openPack } from '../formats/variants/formats';
import { sortFiles } from '../formats/variants/sortFiles';
import { filesIn, projectRoot } from './corpus';

/** The bundled variants as every format gives them, Standard first. */
export const bundledEntries = likeliestFirst(
  [],
  sortFiles(filesIn(join(projectRoot, 'public/packs'))).packs.flatMap((pack) => openPack(pack).variants),
);

export const startOf = ({ variant, document }) =>
  new Situation(variant, engineFor(PROVINCE_RULEBOOK, document.rules));
