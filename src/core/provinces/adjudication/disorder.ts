import type { Piece } from '../piece.ts';
import type { Location } from '../ProvinceMap.ts';
import { countsAsHome, fleetsCountLand } from '../rules/disputed.ts';
import { orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { isPassable, stepsFrom } from '../steps.ts';

export interface Straggler {
  readonly piece: Piece;
  /** Null if it has no way home. */
  readonly distance: number | null;
}

function homeOf(situation: Situation, power: string): Set<string> {
  const isHome = (at: string): boolean =>
    situation.engine.decide(
      countsAsHome.name,
      orderQuestion(situation, 'remove', situation.pieceFor({ power, type: 'army', at }, true)),
    );
  return new Set([...situation.variant.centres.keys()].filter(isHome));
}

/** A fleet counts the moves that it could make. An army counts seas too, with or without a fleet in them. */
function distanceHome(situation: Situation, unit: Piece, home: ReadonlySet<string>): number | null {
  const { power, type, location } = unit;
  const keepsToSea =
    type === 'fleet' &&
    !situation.engine.decide(fleetsCountLand.name, orderQuestion(situation, 'remove', unit));
  const distances = new Map<Location, number>([[location, 0]]);
  for (const [at, distance] of distances) {
    if (home.has(at.province.id)) return distance;
    // A wing has the map's links of both kinds, but a rule set may have added some for armies alone.
    const pieces = (keepsToSea ? [type] : [type, 'wing' as const]).map((kind) =>
      situation.pieceFor({ power, type: kind, at: kind === 'fleet' ? at.id : at.province.id }, true),
    );
    for (const piece of pieces) {
      for (const next of stepsFrom(situation, piece)) {
        if (!distances.has(next) && isPassable(situation, piece, next)) distances.set(next, distance + 1);
      }
    }
  }
  return null;
}

const FIRST_TO_GO = ['fleet', 'wing', 'army'];

/** A power's units in the order that civil disorder removes them: farthest from home, fleets first, then by name. */
export function removalOrder(situation: Situation, power: string): Straggler[] {
  const home = homeOf(situation, power);
  const far = ({ distance }: Straggler): number => distance ?? Number.MAX_SAFE_INTEGER;
  return situation.pieces
    .filter((piece) => piece.power === power)
    .map((piece) => ({ piece, distance: distanceHome(situation, piece, home) }))
    .toSorted(
      (a, b) =>
        far(b) - far(a) ||
        FIRST_TO_GO.indexOf(a.piece.type) - FIRST_TO_GO.indexOf(b.piece.type) ||
        a.piece.province.name.localeCompare(b.piece.province.name, 'en'),
    );
}
