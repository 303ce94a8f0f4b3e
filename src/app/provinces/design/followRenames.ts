import { gameUnder, positionUnder, renamesBetween } from '../../../core/provinces/design/renames.ts';
import { designOf } from '../../../formats/variants/design/designFile.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { work } from '../../work/openWork.ts';

/** A variant's game and position take its new names, after an edit or its undo. `id` is where they are kept. */
export function followRenames(id: string, before: OpenVariant, after: OpenVariant): void {
  const [game, position] = [work.own({ kind: 'game', id }), work.own({ kind: 'position', id })];
  const [old, now] = [designOf(before), designOf(after)];
  const renames = old && now && renamesBetween(old, now);
  if (!now || !renames || renames.provinces.length + renames.powers.length === 0) return;
  if (game) work.amend(game, { ...game, game: gameUnder(game.game, renames, now) });
  if (position) work.amend(position, { ...position, position: positionUnder(position.position, renames) });
}
