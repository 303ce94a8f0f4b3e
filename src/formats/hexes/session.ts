import * as v from 'valibot';
import { PORT_KINDS, TERRAINS } from '../../core/hexes/board.ts';
import type { Brush } from '../../core/hexes/editing.ts';
import { MOST_PLAYERS } from '../../core/hexes/pieces.ts';
import { PLACEMENT_IDS, type PlacementId } from '../../core/hexes/placements.ts';
import type { Scenario } from '../../core/hexes/scenario.ts';
import { ScenarioSchema, type Schema, whole } from './schemas.ts';

export const SHADINGS = ['legal', 'rule', 'yield'] as const;
export const HEX_TABS = ['chain', 'sets', 'house', 'odds', 'edit'] as const;

export type HexTool = PlacementId | 'remove';

/** What the user is doing with the open board. */
export interface HexChoices {
  readonly tool: HexTool;
  /** A place in the list of players. */
  readonly player: number;
  readonly guided: boolean;
  /** The key of the spot being inspected. */
  readonly selected: string | null;
  /** The key of the edge whose ship is being moved. */
  readonly movingFrom: string | null;
  readonly shading: (typeof SHADINGS)[number];
  readonly tab: (typeof HEX_TABS)[number];
  readonly brush: Brush;
}

export interface ShelvedBoard {
  /** A bundled board's name, or one made up for an opened or generated board. */
  readonly id: string;
  readonly scenario: Scenario;
}

/** All that the user chose in the hex view, as plain data. */
export interface HexSession {
  readonly boards: readonly ShelvedBoard[];
  /** It may name a bundled board that is not in `boards` yet; the view then fetches it. */
  readonly currentId: string;
  readonly choices: HexChoices;
}

const BrushSchema: Schema<Brush> = v.variant('kind', [
  v.object({ kind: v.literal('terrain'), terrain: v.nullable(v.picklist(TERRAINS)) }),
  v.object({ kind: v.literal('token'), token: v.nullable(whole(2, 12)) }),
  v.object({ kind: v.literal('port'), port: v.nullable(v.picklist(PORT_KINDS)) }),
  v.object({ kind: v.literal('start'), inside: v.boolean() }),
]);

/** Every field has a default, so that a link need hold only what differs. */
export const HexChoicesSchema: Schema<HexChoices> = v.object({
  tool: v.optional(v.picklist([...PLACEMENT_IDS, 'remove']), 'initialSettlement'),
  player: v.optional(whole(0, MOST_PLAYERS - 1), 0),
  guided: v.optional(v.boolean(), false),
  selected: v.nullish(v.string(), null),
  movingFrom: v.nullish(v.string(), null),
  shading: v.optional(v.picklist(SHADINGS), 'legal'),
  tab: v.optional(v.picklist(HEX_TABS), 'chain'),
  brush: v.optional(BrushSchema, { kind: 'terrain', terrain: 'forest' }),
});

export const HexSessionSchema: Schema<HexSession> = v.object({
  boards: v.optional(v.array(v.object({ id: v.string(), scenario: ScenarioSchema })), []),
  currentId: v.optional(v.string(), 'base'),
  choices: v.optional(HexChoicesSchema, {}),
});

export const FRESH_HEX_SESSION: HexSession = v.parse(HexSessionSchema, {});
