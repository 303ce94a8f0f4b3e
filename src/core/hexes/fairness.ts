import type { Decider } from '../logic/logic.ts';
import { counted, listOf } from '../words.ts';
import { pipsOn, RESOURCE_OF, RESOURCES, type Board, type PortKind, type Resource } from './board.ts';
import type { CornerSpot } from './layout.ts';
import { CARDS, producing } from './odds.ts';
import { noPieces } from './pieces.ts';
import { pieceFor, placed } from './placements.ts';
import { positionOf } from './position.ts';
import { HEX_CHAINS } from './rules/chains.ts';
import { snakeOrder } from './setUp.ts';

/** What one seat starts with. */
export interface Seat {
  readonly player: string;
  /** In the order of choosing. There are fewer than two if the board ran out of room. */
  readonly picks: readonly CornerSpot[];
  /** A city's count twice. */
  readonly pips: number;
  readonly yields: Readonly<Partial<Record<Resource, number>>>;
  readonly ports: readonly PortKind[];
}

export interface Draft {
  readonly seats: readonly Seat[];
  /** The most pips less the fewest. */
  readonly spread: number;
}

/** What a seat weighs beside its yield, in pips. A 2:1 port is worth a share of the pips that feed it. */
const WORTH = { kindOfResource: 1.5, anyPort: 1, ownPort: 0.25 };

/** A corner's pips by resource, in the order of `RESOURCES`. */
type Harvest = readonly number[];

function worthOf(harvest: Harvest, ports: readonly PortKind[]): number {
  let worth = ports.includes('any') ? WORTH.anyPort : 0;
  RESOURCES.forEach((resource, at) => {
    const pips = harvest[at] ?? 0;
    if (pips > 0)
      worth += pips + WORTH.kindOfResource + (ports.includes(resource) ? pips * WORTH.ownPort : 0);
  });
  return worth;
}

interface Hand {
  readonly picks: readonly CornerSpot[];
  readonly harvest: Harvest;
  readonly ports: readonly PortKind[];
}

/** Plays the set-up's buildings on the empty board. Each seat takes the legal corner that makes its start worth most. */
export function playDraft(engine: Decider, board: Board, players: readonly string[]): Draft {
  let position = positionOf(board, noPieces(players));
  const harvests = position.layout.landCorners.map((spot) => {
    const harvest = RESOURCES.map(() => 0);
    for (const { tile } of producing(engine, spot.hexes)) {
      const at = RESOURCES.findIndex((resource) => resource === RESOURCE_OF[tile.terrain]);
      if (at >= 0) harvest[at] = (harvest[at] ?? 0) + pipsOn(tile);
    }
    return { spot, harvest };
  });
  const empty: Hand = { picks: [], harvest: [], ports: [] };
  const hands = new Map<string, Hand>();
  for (const player of snakeOrder(players)) {
    const { picks, harvest: had, ports: hadPorts } = hands.get(player) ?? empty;
    const cards = CARDS[pieceFor('initialSettlement', { position, player })] ?? 1;
    let best: { spot: CornerSpot; hand: Hand; worth: number } | undefined;
    for (const { spot, harvest: own } of harvests) {
      const harvest = own.map((pips, at) => pips * cards + (had[at] ?? 0));
      const ports = spot.ports.length > 0 ? [...hadPorts, ...spot.ports] : hadPorts;
      const worth = worthOf(harvest, ports);
      if (
        worth > (best?.worth ?? -1) &&
        engine.decide(HEX_CHAINS.initialSettlement, { position, player, spot })
      )
        best = { spot, worth, hand: { picks: [...picks, spot], harvest, ports } };
    }
    if (!best) continue;
    hands.set(player, best.hand);
    position = positionOf(board, placed('initialSettlement', { position, player, spot: best.spot }));
  }
  const seats = players.map((player): Seat => {
    const { picks, harvest, ports } = hands.get(player) ?? empty;
    const yields = Object.fromEntries(
      RESOURCES.flatMap((resource, at) => (harvest[at] ? [[resource, harvest[at]]] : [])),
    );
    return {
      player,
      picks,
      pips: harvest.reduce((sum, pips) => sum + pips, 0),
      yields,
      ports: [...new Set(ports)],
    };
  });
  const all = seats.map(({ pips }) => pips);
  return { seats, spread: Math.max(...all) - Math.min(...all) };
}

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** The resources that some seat starts with and this one does not. Gold buys any. */
export function lackedBy({ yields }: Seat, { seats }: Draft): Resource[] {
  return yields.gold
    ? []
    : RESOURCES.filter(
        (resource) => resource !== 'gold' && !yields[resource] && seats.some((seat) => seat.yields[resource]),
      );
}

/** One sentence about the seat that starts worst. */
export function describeDraft(draft: Draft): string {
  const { seats, spread } = draft;
  const named = (seat: Seat): string => `The ${ORDINALS[seats.indexOf(seat)]} seat`;
  const placedInAll = seats.reduce((sum, { picks }) => sum + picks.length, 0);
  if (placedInAll < 2 * seats.length)
    return `The seats run out of room: only ${placedInAll} of their ${2 * seats.length} starting settlements find a legal corner.`;
  const [worst] = seats.toSorted(
    (a, b) => a.pips - b.pips || lackedBy(b, draft).length - lackedBy(a, draft).length,
  );
  if (!worst) return 'There are no seats.';
  const lacks = listOf(lackedBy(worst, draft), 'or');
  const short = seats.filter((seat) => lackedBy(seat, draft).length > 0).length;
  const but =
    short > 1
      ? `, but ${NUMBERS[short]} of them lack a resource`
      : `, but ${named(worst).toLowerCase()} has no ${lacks}`;
  if (spread === 0) return `Every seat starts with ${counted(worst.pips, 'pip')}${short > 0 ? but : ''}.`;
  const gap = `${NUMBERS[spread] ?? spread} ${spread === 1 ? 'pip' : 'pips'}`;
  const [ahead, ...alsoAhead] = seats.filter(({ pips }) => pips > worst.pips);
  const behind = seats.flatMap(({ pips }, at) => (pips === worst.pips ? (ORDINALS[at] ?? []) : []));
  if (behind.length === 1) return `${named(worst)} starts ${gap} behind${lacks && `, and without ${lacks}`}.`;
  const and = lacks && `, and ${named(worst).toLowerCase()} has no ${lacks}`;
  return ahead && alsoAhead.length === 0
    ? `${named(ahead)} starts ${gap} ahead of the rest${and}.`
    : `The ${listOf(behind)} seats start ${gap} behind${and}.`;
}
