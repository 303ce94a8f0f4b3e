import * as v from 'valibot';
import { MOST_PLAYERS } from '../../core/hexes/pieces.ts';
import { PLACEMENT_IDS } from '../../core/hexes/placements.ts';
import { word } from '../hexes/schemas.ts';
import { HEX_TABS, SHADINGS } from '../hexes/session.ts';
import { flag, text } from './fields.ts';

const SEATS = Array.from({ length: MOST_PLAYERS }, (_, seat) => String(seat + 1));

export const HexViewSchema = v.object({
  board: v.optional(v.string(), 'base'),
  tab: v.optional(word(HEX_TABS), 'chain'),
  tool: v.optional(word([...PLACEMENT_IDS, 'remove']), 'initialSettlement'),
  player: v.pipe(v.optional(v.picklist(SEATS), '1'), v.transform(Number)),
  guided: flag,
  shading: v.optional(word(SHADINGS), 'legal'),
  select: text,
  moving: text,
});

export type HexView = v.InferOutput<typeof HexViewSchema>;
