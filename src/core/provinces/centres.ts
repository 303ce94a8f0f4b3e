import { provinceIdOf, type Unit } from './order.ts';
import { type Change, NO_CHANGES, changesBy, sumOf } from './rules/grants.ts';
import { EXTRA_UNITS, orderQuestion } from './rules/question.ts';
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

/** Whether any rule could let a power keep another number of units than it has centres. */
export function mayKeepOthers({ leeway, variant }: Situation): boolean {
  return !leeway.builtIn || variant.powers.some((power) => power.emergency);
}

/** The units that rules let a power keep beyond its centres. */
export function extraUnits(situation: Situation, power: string): readonly Change[] {
  if (!mayKeepOthers(situation)) return NO_CHANGES;
  // Only the power matters, so the piece may be anywhere.
  const piece = situation.pieceFor({ power, type: 'army', at: situation.map.provinces[0]?.id ?? '' });
  return changesBy(EXTRA_UNITS, orderQuestion(situation, 'build', piece));
}

/** Builds due if positive, removals if negative. */
export function adjustmentDue(situation: Situation, power: string): number {
  const tally = tallies(situation.variant, situation.position).find((candidate) => candidate.power === power);
  return tally ? dueFor(tally, sumOf(extraUnits(situation, power))) : 0;
}

/** A blockade withholds a build, but forces no removal. */
export function dueFor({ centres, blockaded, units }: Tally, extra = 0): number {
  const allowed = Math.max(centres + extra, 0);
  return allowed > units ? allowed - units : Math.min(allowed + blockaded - units, 0);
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
