import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Hex } from '../core/hexes/grid.ts';
import { type EdgeSpot, spotAt } from '../core/hexes/layout.ts';
import { longestRoad } from '../core/hexes/longestRoad.ts';
import { type PieceKind, withPiece } from '../core/hexes/pieces.ts';
import { chainOf, legalSpots, type PlacementId } from '../core/hexes/placements.ts';
import { positionOf } from '../core/hexes/position.ts';
import { createHexEngine, type HexRules, type Scenario } from '../core/hexes/scenario.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { projectRoot } from './corpus.ts';

export const textFile = (path: string, text: string) => ({ path, bytes: new TextEncoder().encode(text) });

export const boardAt = (path: string) => readBoardFile({ path, bytes: readFileSync(path) });

export const bundledBoard = (name: string) => boardAt(join(projectRoot, 'public/boards', `${name}.json`));

/** A Pioneers file with these rows, and any further lines. */
export const pioneersText = (rows: string, more = '', chits = '5') =>
  `title Test\nchits ${chits}\nmap\n${rows}\n.\n${more}`;

/** A board to put pieces on and ask questions of. Spots are given by their hexes. */
export function tableOf(scenario: Scenario, rules: Partial<HexRules> = {}) {
  const engine = createHexEngine({ ...scenario.rules, ...rules });
  let position = positionOf(scenario.board, scenario.pieces);
  const spot = (hexes: readonly Hex[]) => spotAt(position.layout, hexes)!;
  return {
    engine,
    spot,
    position: () => position,
    put(kind: PieceKind, player: string, ...places: (readonly Hex[])[]) {
      for (const hexes of places) {
        position = positionOf(scenario.board, withPiece(position.pieces, kind, player, spot(hexes)));
      }
    },
    legal: (placement: PlacementId, player = 'Red') => legalSpots(engine, placement, { position, player }),
    /** The reason for a no; null for a yes. */
    refusal: (placement: PlacementId, hexes: readonly Hex[], player = 'Red', from?: readonly Hex[]) =>
      engine.explain(chainOf(placement), {
        position,
        player,
        spot: spot(hexes),
        from: from && (spot(from) as EdgeSpot),
      }).reason,
    longest: (player = 'Red') => longestRoad(engine, position, player).edges.length,
  };
}
