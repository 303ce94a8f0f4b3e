import { provinceIdOf, type Unit } from './order.ts';
import type { Situation } from './Situation.ts';
import type { Position, Variant } from './variant.ts';

/** A wing takes no centre, but another power's centre does not count while the wing is in it. */
function blockades(occupant: Unit | undefined, owner: string): boolean {
  return occupant?.type === 'wing' && occupant.power !== owner;
}

/** The centres that count for a power: those it owns, less any that are blockaded. */
export function countedCentres(situation: Situation, power: string): string[] {
  return [...situation.variant.centres.keys()].filter(
    (centre) =>
      situation.ownerOf(centre) === power &&
      !blockades(situation.pieceAt(situation.map.province(centre)), power),
  );
}

export function unitCount(situation: Situation, power: string): number {
  return situation.pieces.filter((piece) => piece.power === power).length;
}

/** Builds due if positive, removals if negative. */
export function adjustmentDue({ variant, position }: Situation, power: string): number {
  const tally = tallies(variant, position).find((candidate) => candidate.power === power);
  return tally ? dueFor(tally) : 0;
}

/** A blockade withholds a build, but forces no removal. */
export function dueFor({ centres, blockaded, units }: Tally): number {
  return centres > units ? centres - units : Math.min(centres + blockaded - units, 0);
}

export interface Tally {
  readonly power: string;
  /** Without the blockaded ones. */
  readonly centres: number;
  readonly blockaded: number;
  readonly units: number;
}

/** Every power's counted centres and standing units, in the variant's order of powers. */
export function tallies({ powers, centres }: Variant, { owners, units }: Position): Tally[] {
  const all = powers.map(({ name }) => ({ power: name, centres: 0, blockaded: 0, units: 0 }));
  const of = (power: string | undefined): (typeof all)[number] | undefined =>
    all.find((tally) => tally.power === power);
  for (const centre in owners) {
    const tally = of(owners[centre]);
    if (tally && centres.has(centre)) tally.centres++;
  }
  for (const unit of units) {
    const tally = of(unit.power);
    if (tally) tally.units++;
    const owner = unit.type === 'wing' ? of(owners[provinceIdOf(unit.at)]) : undefined;
    if (!owner || !blockades(unit, owner.power)) continue;
    owner.centres--;
    owner.blockaded++;
  }
  return all;
}
