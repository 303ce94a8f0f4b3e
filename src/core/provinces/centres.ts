import type { Situation } from './Situation.ts';

/** The centres that count for a power: those it owns, less any that another power's wing blockades. */
export function countedCentres(situation: Situation, power: string): string[] {
  return [...situation.variant.centres.keys()].filter((centre) => {
    if (situation.ownerOf(centre) !== power) return false;
    const occupant = situation.pieceAt(situation.map.province(centre));
    return occupant?.type !== 'wing' || occupant.power === power;
  });
}

export function unitCount(situation: Situation, power: string): number {
  return situation.pieces.filter((piece) => piece.power === power).length;
}

/** Builds due if positive, removals if negative. */
export function adjustmentDue(situation: Situation, power: string): number {
  return countedCentres(situation, power).length - unitCount(situation, power);
}
