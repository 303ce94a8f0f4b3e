import type { Border } from '../../core/provinces/Border.ts';
import { tellingPhases } from '../../core/provinces/borderYears.ts';
import type { Unit } from '../../core/provinces/order.ts';
import { type Phase, phaseIndex } from '../../core/provinces/phase.ts';
import type { Location } from '../../core/provinces/ProvinceMap.ts';
import { MOVE, orderQuestion, PLACE_UNIT } from '../../core/provinces/rules/question.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { isAccessBorder } from '../../formats/jdip/edit/exportPack.ts';
import { EMPTY_POSITION } from '../../formats/jdip/readSetup.ts';

const ENGINES = { described: provinceEngine(), jdip: provinceEngine(['jdip']) };

/** Puts questions to the chains about a variant's empty board, at any time in the game. */
export class Prober {
  readonly variant: Variant;
  private readonly situations = new Map<string, Situation>();

  constructor(variant: Variant) {
    // An inactive power's units only hold, which is no fault of the map.
    this.variant = { ...variant, powers: variant.powers.map((power) => ({ ...power, active: true })) };
  }

  /** `owner` owns every centre; without one, nobody owns any. */
  at(phase: Phase, rules: keyof typeof ENGINES = 'described', owner = ''): Situation {
    const key = `${phaseIndex(phase)} ${rules} ${owner}`;
    const known = this.situations.get(key);
    if (known) return known;
    const owners = Object.fromEntries(owner ? [...this.variant.centres.keys()].map((id) => [id, owner]) : []);
    const made = new Situation(this.variant, ENGINES[rules], phase, { ...EMPTY_POSITION, owners });
    this.situations.set(key, made);
    return made;
  }

  /** Phases that show all that these borders ever do. */
  phasesFor(borders: readonly Border[]): Phase[] {
    return tellingPhases({ map: { borders }, start: this.variant.start });
  }

  /** One power stands for all, unless these borders tell them apart. */
  powersFor(borders: readonly Border[]): string[] {
    const names = this.variant.powers.map(({ name }) => name);
    return borders.some(isAccessBorder) ? names : names.slice(0, 1);
  }

  canStand(unit: Unit): boolean {
    const situation = this.at(this.variant.start);
    return situation.engine.decide(PLACE_UNIT, orderQuestion(situation, 'build', situation.pieceFor(unit)));
  }

  /** Whether the move is legal in some phase, for a power that has won the centres that it needs. */
  everMoves(unit: Unit, to: Location, chain = MOVE, phases?: readonly Phase[]): boolean {
    const borders = [...this.variant.map.province(unit.at).borders, ...to.province.borders];
    const owner = borders.some(isAccessBorder) ? unit.power : '';
    return (phases ?? this.phasesFor(borders)).some((phase) => {
      if (phase.phase !== 'movement') return false;
      const situation = this.at(phase, 'described', owner);
      return situation.engine.decide(
        chain,
        orderQuestion(situation, 'move', situation.pieceFor(unit, true), to),
      );
    });
  }
}
