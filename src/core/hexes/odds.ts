import type { Decider } from '../logic/logic.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import { pipsOn, RESOURCE_OF, RESOURCES, type Resource } from './board.ts';
import type { HexSpot, Layout, Spot } from './layout.ts';
import type { PieceKind } from './pieces.ts';
import { HEX_CHAINS } from './rules/chains.ts';

/** The ways in which two dice can fall. Pips divided by this are cards per roll. */
export const ROLLS = 36;

export interface Yield {
  readonly spot: Spot;
  readonly pips: number;
  readonly sources: readonly HexSpot[];
}

export interface Share {
  readonly resource: Resource;
  readonly hexes: number;
  readonly pips: number;
  /** Of the whole board's yield, from 0 to 1. */
  readonly share: number;
}

/** Of the hexes at a spot that produce under these rules. */
export function pipsAt(engine: Decider, { hexes }: Spot): number {
  return pipsOfHexes(producing(engine, hexes));
}

function pipsOfHexes(hexes: readonly HexSpot[]): number {
  return hexes.reduce((sum, { tile }) => sum + pipsOn(tile), 0);
}

export function producing(engine: Decider, hexes: readonly HexSpot[]): HexSpot[] {
  return hexes.filter((hex) => engine.decide(HEX_CHAINS.hexProduces, hex));
}

/** The cards that a piece takes from each hex that pays, or, for the robber, keeps back. */
export const CARDS: Readonly<Partial<Record<PieceKind, number>>> = { settlement: 1, city: 2, robber: 1 };

/** Richest first; among equals, the one with more kinds of resource. The robber moves, so it is left out. */
export function rankByYield(engine: RuleEngine, spots: readonly Spot[]): Yield[] {
  return spots
    .map((spot) => {
      const sources = producing(engine, spot.hexes);
      const kinds = new Set(sources.map(({ tile }) => tile.terrain)).size;
      return { spot, sources, pips: pipsOfHexes(sources), kinds };
    })
    .sort((a, b) => b.pips - a.pips || b.kinds - a.kinds);
}

export function resourceShares(engine: RuleEngine, layout: Layout): Share[] {
  const all = producing(engine, layout.hexes);
  const total = pipsOfHexes(all);
  return RESOURCES.map((resource) => {
    const hexes = all.filter(({ tile }) => RESOURCE_OF[tile.terrain] === resource);
    const pips = pipsOfHexes(hexes);
    return { resource, hexes: hexes.length, pips, share: total === 0 ? 0 : pips / total };
  }).filter(({ resource, hexes }) => resource !== 'gold' || hexes > 0);
}
