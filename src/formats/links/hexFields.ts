import * as v from 'valibot';
import { MOST_PLAYERS } from '../../core/hexes/pieces.ts';
import { PLACEMENT_IDS } from '../../core/hexes/placements.ts';
import { word } from '../schemas.ts';
import { flag, text } from './fields.ts';

/** Each is a section of a tab of the panel. */
const SECTIONS = [
  'explore',
  'odds',
  'chain',
  'house',
  'sets',
  'game',
  'problems',
  'edit',
  'fairness',
] as const;
const SHADINGS = ['legal', 'rule', 'yield'] as const;
const SEATS = Array.from({ length: MOST_PLAYERS }, (_, seat) => String(seat + 1));

export const HexFieldsSchema = v.object({
  board: v.optional(v.string(), 'base'),
  tab: v.optional(word(SECTIONS), 'explore'),
  tool: v.optional(word([...PLACEMENT_IDS, 'remove']), 'initialSettlement'),
  player: v.pipe(v.optional(v.picklist(SEATS), '1'), v.transform(Number)),
  seats: v.optional(v.pipe(v.picklist(SEATS.slice(1)), v.transform(Number))),
  guided: flag,
  shading: v.optional(word(SHADINGS), 'legal'),
  select: text,
  moving: text,
});

export type HexFields = v.InferOutput<typeof HexFieldsSchema>;
