import type { RuleEngine } from '../logic/RuleEngine.ts';
import { capitalise, counted, listOf, someOf } from '../words.ts';
import { pipsOn, RESOURCE_OF, type Board } from './board.ts';
import { describeTile } from './describe.ts';
import { describeDraft, playDraft } from './fairness.ts';
import { layoutOf, type HexSpot, type Layout } from './layout.ts';
import { pipsAt, resourceShares } from './odds.ts';

/** What the generator can aim for, beyond the constraints that it must meet. */
export interface Aims {
  /** The seats start within one pip of each other. */
  readonly fairSeats?: boolean;
  /** Each resource's pips are within one of its share by hexes. */
  readonly evenResources?: boolean;
  /** No corner has more pips. */
  readonly richestCorner?: number;
  /** No 2:1 port serves a corner of a 5, 6, 8 or 9 of its own resource. */
  readonly plainPorts?: boolean;
}

/** How far a board is from an aim. */
export interface Miss {
  readonly by: number;
  readonly sentence: string;
  /** Where a change would help. None means anywhere. */
  readonly hexes: readonly HexSpot[];
}

const RICH_HEX = 4;

function ofSeats(engine: RuleEngine, { board }: Layout, players: readonly string[]): Miss[] {
  const draft = playDraft(engine, board, players);
  const unplaced = draft.seats.reduce((sum, { picks }) => sum + 2 - picks.length, 0);
  return [
    {
      by: Math.max(draft.spread - 1, 0) + 10 * unplaced,
      sentence: describeDraft(draft),
      hexes: draft.seats.flatMap(({ picks }) => picks.flatMap(({ hexes }) => hexes)),
    },
  ];
}

function ofResources(engine: RuleEngine, layout: Layout): Miss[] {
  const shares = resourceShares(engine, layout).filter(({ hexes }) => hexes > 0);
  const sum = (key: 'pips' | 'hexes'): number => shares.reduce((all, share) => all + share[key], 0);
  return shares.map(({ resource, pips, hexes }) => {
    const due = Math.round((sum('pips') * hexes) / sum('hexes'));
    return {
      by: Math.abs(pips - due) - 1,
      sentence: `${capitalise(resource)} has ${counted(pips, 'pip')}, where its share is ${due}.`,
      hexes: [],
    };
  });
}

function ofCorners(engine: RuleEngine, { landCorners }: Layout, most: number): Miss[] {
  const rich = landCorners
    .map((corner) => ({ corner, pips: pipsAt(engine, corner) }))
    .filter(({ pips }) => pips > most);
  const richest = rich.reduce((best, { pips }) => Math.max(best, pips), 0);
  return [
    {
      by: rich.reduce((sum, { pips }) => sum + pips - most, 0),
      sentence: `The richest corner has ${counted(richest, 'pip')}.`,
      hexes: rich.flatMap(({ corner }) => corner.hexes),
    },
  ];
}

function ofPorts({ landCorners }: Layout): Miss[] {
  const fed = landCorners.flatMap(({ ports, hexes }) =>
    hexes.filter(
      ({ tile }) => pipsOn(tile) >= RICH_HEX && ports.some((port) => port === RESOURCE_OF[tile.terrain]),
    ),
  );
  const hexes = [...new Set(fed)];
  return [
    {
      by: hexes.length,
      sentence: `A 2:1 port lies beside its own ${listOf(
        someOf(
          hexes.map(({ tile }) => describeTile(tile)),
          3,
        ),
      )}.`,
      hexes,
    },
  ];
}

/** Empty if the board meets every aim. */
export function missesOf(aims: Aims, engine: RuleEngine, board: Board, players: readonly string[]): Miss[] {
  const layout = layoutOf(board);
  return [
    ...(aims.fairSeats ? ofSeats(engine, layout, players) : []),
    ...(aims.evenResources ? ofResources(engine, layout) : []),
    ...(aims.richestCorner === undefined ? [] : ofCorners(engine, layout, aims.richestCorner)),
    ...(aims.plainPorts ? ofPorts(layout) : []),
  ].filter(({ by }) => by > 0);
}
