import * as v from 'valibot';
import {
  uncovered,
  PORT_KINDS,
  RESOURCE_OF,
  TERRAINS,
  type Marker,
  type Board,
} from '../../core/hexes/board.ts';
import { keyOf, hexDistance, hexKey, SIDES, sortHexes, type Hex } from '../../core/hexes/grid.ts';
import { SCORERS, ISLANDS, OWNERS, type Condition } from '../../core/hexes/house/condition.ts';
import { MOST_PLAYERS, OWNED_KINDS, type Pieces } from '../../core/hexes/pieces.ts';
import { PLACEMENT_IDS, PLACEMENTS } from '../../core/hexes/placements.ts';
import { HEX_RULEBOOK, type Scenario } from '../../core/hexes/scenario.ts';
import { COMPARISONS } from '../../core/logic/conditions.ts';
import { LIMITS } from '../limits.ts';
import { atMost, distinct, list, name, rulesSchema, whole, word, type Schema } from '../schemas.ts';

const coordinate = whole(-LIMITS.hexCoordinate, LIMITS.hexCoordinate);
const token = whole(2, 12);

const touching = (hexes: readonly Hex[]): boolean =>
  hexes.every((hex, index) => hexes.slice(index + 1).every((other) => hexDistance(hex, other) === 1));

const HexSchema: Schema<Hex> = v.strictTuple([coordinate, coordinate]);

const CornerSchema = v.pipe(
  v.strictTuple([HexSchema, HexSchema, HexSchema]),
  v.check((hexes) => touching(hexes), 'These three hexes do not meet at a corner.'),
  v.transform((hexes) => sortHexes(hexes)),
);

const EdgeSchema = v.pipe(
  v.strictTuple([HexSchema, HexSchema]),
  v.check((hexes) => touching(hexes), 'These two hexes do not share an edge.'),
  v.transform((hexes) => sortHexes(hexes)),
);

const face = {
  terrain: word(TERRAINS),
  token: v.optional(token),
  secondToken: v.optional(token),
  blank: v.optional(v.boolean()),
};

const TileSchema = v.pipe(
  v.object({
    hex: HexSchema,
    ...face,
    hides: v.optional(v.object(face)),
    port: v.optional(v.object({ kind: word(PORT_KINDS), facing: v.picklist(SIDES) })),
    outsideStart: v.optional(v.boolean()),
    pinned: v.optional(v.boolean()),
    sequence: v.optional(whole(0, LIMITS.hexes)),
  }),
  v.check((tile) => !tile.port || tile.terrain === 'sea', 'A port must be on a sea hex.'),
  v.check(
    (tile) => !tile.hides || (tile.terrain === 'unexplored' && !tile.token),
    'Only an unexplored hex can hide another.',
  ),
  v.check(
    (tile) => !uncovered(tile).token || uncovered(tile).terrain in RESOURCE_OF,
    'Only a producing hex can have a token.',
  ),
  v.check(
    (tile) => !uncovered(tile).secondToken || Boolean(uncovered(tile).token),
    'A second token needs a first.',
  ),
);

const tiles = v.pipe(
  v.array(v.unknown()),
  v.nonEmpty('A board needs at least one hex.'),
  v.maxLength(
    LIMITS.hexes,
    `The board has more than ${LIMITS.hexes.toLocaleString('en')} hexes, which is the limit.`,
  ),
  v.array(TileSchema),
);

const MarkerSchema = v.pipe(
  v.object({
    at: v.lazy((at): Schema<Marker['at']> =>
      Array.isArray(at) && at.length > 2 ? CornerSchema : EdgeSchema,
    ),
    points: v.optional(whole(1, 99)),
    port: v.optional(word(PORT_KINDS)),
  }),
  v.check(
    ({ points, port }) => points !== undefined || port !== undefined,
    'A marker needs "points" or a "port".',
  ),
);

const inStock = v.optional(whole(0, 999));

const BoardSchema: Schema<Board> = v.object({
  title: v.string(),
  description: v.optional(v.string(), ''),
  tiles: distinct(tiles, (tile) => hexKey(tile.hex), 'hex'),
  closedCorners: list(CornerSchema),
  pioneersLines: list(v.pipe(v.string(), v.regex(/^[^\r\n]*$/, 'This must be one line.'))),
  goal: v.optional(whole(1, 999)),
  stock: v.optional(
    v.object({ settlement: inStock, city: inStock, road: inStock, ship: inStock, bridge: inStock }),
  ),
  islandBonus: v.optional(atMost(whole(-99, 99), 99, 'bonuses')),
  regions: v.optional(
    distinct(
      atMost(v.object({ name, hexes: atMost(HexSchema, LIMITS.hexes, 'hexes') }), LIMITS.regions, 'regions'),
      (region) => region.name,
      'region',
    ),
  ),
  markers: v.optional(
    distinct(atMost(MarkerSchema, LIMITS.hexes, 'markers'), ({ at }) => keyOf(at), 'marker at'),
  ),
  setUp: v.optional(
    v.object({ secondIsCity: v.optional(v.boolean()), withoutRobber: v.optional(v.boolean()) }),
  ),
});

const players = v.pipe(
  v.array(name),
  v.maxLength(MOST_PLAYERS, `There can be ${MOST_PLAYERS} players at most.`),
);
const onEdges = list(v.object({ edge: EdgeSchema, player: name }));
const buildingKind = v.optional(word(['settlement', 'city']), 'settlement');

export const PiecesSchema: Schema<Pieces> = v.object({
  players: distinct(v.nullish(players, []), String, 'player'),
  buildings: list(v.object({ corner: CornerSchema, player: name, kind: buildingKind })),
  roads: onEdges,
  ships: onEdges,
  bridges: v.optional(onEdges),
  visited: v.optional(onEdges),
  longestRoad: v.optional(name),
  knights: list(v.object({ corner: CornerSchema, player: name })),
  robber: v.nullish(HexSchema, null),
  pirate: v.nullish(HexSchema, null),
});

const amount = { compare: word(COMPARISONS), value: whole(0, 999) };

const ConditionSchema: Schema<Condition> = v.variant('kind', [
  v.object({ kind: v.picklist(['all', 'any', 'not']), of: v.array(v.lazy(() => ConditionSchema)) }),
  v.object({ kind: v.literal('distance'), owner: word(OWNERS), ...amount }),
  v.object({ kind: v.literal('terrain'), terrains: v.array(word(TERRAINS)), ...amount }),
  v.object({ kind: v.literal('pips'), ...amount }),
  v.object({ kind: v.literal('pieces'), piece: word(OWNED_KINDS), ...amount }),
  v.object({ kind: v.literal('opposingPieces'), piece: word(OWNED_KINDS), ...amount }),
  v.object({ kind: v.literal('beside'), owner: word(OWNERS), pieces: v.array(word(OWNED_KINDS)), ...amount }),
  v.object({ kind: v.literal('score'), whose: word(SCORERS), ...amount }),
  v.object({ kind: v.literal('region'), region: v.string() }),
  v.object({ kind: v.literal('coast') }),
  v.object({ kind: v.literal('port'), ports: v.array(word(PORT_KINDS)) }),
  v.object({ kind: v.literal('token'), tokens: v.array(token) }),
  v.object({ kind: v.literal('island'), island: word(ISLANDS) }),
]);

/** A house rule as a form holds it, which may still lack a name or a placement. */
export const UnfinishedRuleSchema = v.object({
  name: v.string(),
  effect: word(['restrict', 'expand']),
  placements: v.array(word(PLACEMENT_IDS)),
  where: ConditionSchema,
  enabled: v.optional(v.boolean(), true),
});

const HouseRuleSchema = v.pipe(
  v.object({
    ...UnfinishedRuleSchema.entries,
    name,
    placements: v.pipe(
      UnfinishedRuleSchema.entries.placements,
      v.nonEmpty('A house rule needs a placement.'),
    ),
  }),
  v.check(
    ({ effect, placements }) => effect === 'restrict' || placements.every((id) => PLACEMENTS[id].opening),
    `Only these placements can be expanded: ${PLACEMENT_IDS.filter((id) => PLACEMENTS[id].opening).join(', ')}.`,
  ),
);

const RulesSchema = rulesSchema(
  HEX_RULEBOOK,
  distinct(list(HouseRuleSchema), (rule) => rule.name, 'house rule'),
);

export const ScenarioSchema: Schema<Scenario> = v.object({
  board: BoardSchema,
  pieces: v.optional(PiecesSchema, {}),
  rules: v.optional(RulesSchema, {}),
});
