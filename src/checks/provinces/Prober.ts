import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { memoWeak } from '../../core/memo.ts';
import { type Border, isAccessBorder } from '../../core/provinces/Border.ts';
import { FOR_EVER } from '../../core/provinces/borderWords.ts';
import { tellingPhases, mentionedYears } from '../../core/provinces/borderYears.ts';
import { powersToAsk } from '../../core/provinces/crossings.ts';
import { landingsFrom, legalRoute, withCarriers } from '../../core/provinces/landings.ts';
import type { Unit } from '../../core/provinces/order.ts';
import { phaseIndex, type Phase, roundsFrom, addYears, calendarOf } from '../../core/provinces/phase.ts';
import type { Location, Province } from '../../core/provinces/ProvinceMap.ts';
import { MOVE, orderQuestion, PLACE_UNIT } from '../../core/provinces/rules/question.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import { isPassable, stepsFrom } from '../../core/provinces/steps.ts';
import { EMPTY_POSITION, type Variant } from '../../core/provinces/variant.ts';
import { variantUnder } from '../../core/provinces/variantUnder.ts';

/** Puts questions to the chains about a variant's empty board, at any time in the game. */
export class Prober {
  readonly variant: Variant;
  readonly engine: RuleEngine;
  readonly start: Situation;
  private readonly situations = new Map<string, Situation>();

  constructor(variant: Variant, engine: RuleEngine) {
    // An inactive power's units only hold, which is no fault of the map.
    const prepared = variantUnder(variant, engine);
    this.variant = { ...prepared, powers: prepared.powers.map((power) => ({ ...power, active: true })) };
    this.engine = engine;
    this.start = this.at(variant.start);
  }

  /** `owner` owns every centre; without one, nobody owns any. */
  at(phase: Phase, owner = ''): Situation {
    const key = `${phaseIndex(phase, this.variant)} ${owner}`;
    const known = this.situations.get(key);
    if (known) return known;
    const owners = Object.fromEntries(owner ? [...this.variant.centres.keys()].map((id) => [id, owner]) : []);
    const made = new Situation(this.variant, this.engine, phase, { ...EMPTY_POSITION, owners });
    this.situations.set(key, made);
    return made;
  }

  /** Phases that show all that these borders ever do. */
  phasesFor(borders: readonly Border[]): Phase[] {
    return tellingPhases({ ...this.variant, map: { borders } }, this.engine);
  }

  powersFor(borders: readonly Border[]): string[] {
    return powersToAsk(this.start, borders);
  }

  canStand(unit: Unit): boolean {
    return this.engine.decide(PLACE_UNIT, orderQuestion(this.start, 'build', this.start.pieceFor(unit)));
  }

  /** The provinces that the rules let nobody into. */
  walls(): Set<Province> {
    const { start } = this;
    const powers = this.powersFor([]);
    const isOpen = ({ id, location }: Province): boolean =>
      powers.some((power) =>
        isPassable(start, start.pieceFor({ power, type: 'army', at: id }, true), location),
      );
    return new Set(start.map.provinces.filter((province) => !isOpen(province)));
  }

  /** The places that the rules ever link a unit to. */
  stepsOf(unit: Unit): Location[] {
    const moments = this.start.leeway.links === 'map' ? [this.start] : this.moments(unit.power, []);
    return [...new Set(moments.flatMap((then) => stepsFrom(then, then.pieceFor(unit, true))))];
  }

  /** Whether the move is legal in some phase. */
  everMoves(unit: Unit, to: Location, phases?: readonly Phase[]): boolean {
    return this.ever(unit, to, phases, (then) =>
      this.engine.decide(MOVE, orderQuestion(then, 'move', then.pieceFor(unit, true), to)),
    );
  }

  /** Most ways are open once every range of years is over, which spares asking about the years between. */
  ever(
    unit: Unit,
    to: Location,
    phases: readonly Phase[] | undefined,
    test: (then: Situation) => boolean,
  ): boolean {
    const borders = this.bordersOn(unit, to);
    const holdsIn = (some?: readonly Phase[]): boolean => this.moments(unit.power, borders, some).some(test);
    return phases
      ? holdsIn(phases)
      : holdsIn(this.lastingPhases(borders)) ||
          ((borders.length > 0 || !this.start.leeway.builtIn) && holdsIn());
  }

  /** An odd and an even year after every range of years has begun or ended. */
  lastingPhases(borders: readonly Border[]): Phase[] {
    const { variant } = this;
    const last = Math.max(
      variant.start.year,
      mentionedYears({ borders }, this.engine).findLast((year) => year < FOR_EVER) ?? -Infinity,
    );
    return roundsFrom(addYears(last, calendarOf(variant).years), 2, variant).filter(
      ({ phase }) => phase === 'movement',
    );
  }

  /** The movement phases that matter to these borders, for a power that has won the centres that it needs. */
  moments(
    power: string,
    borders: readonly Border[],
    phases: readonly Phase[] = this.phasesFor(borders),
  ): Situation[] {
    const owners = !this.start.leeway.builtIn ? [power, ''] : [borders.some(isAccessBorder) ? power : ''];
    return phases
      .filter(({ phase }) => phase === 'movement')
      .flatMap((phase) => owners.map((owner) => this.at(phase, owner)));
  }

  bordersOn({ at }: Unit, to: Location): Border[] {
    return [...this.variant.map.province(at).borders, ...to.province.borders];
  }
}

/** Convoys on an empty board, with a fleet at hand in each of some places. */
export class Seaways {
  private readonly prober: Prober;
  private readonly afloat: (then: Situation) => Situation;

  constructor(prober: Prober, power: string, berths: readonly Location[]) {
    this.prober = prober;
    this.afloat = memoWeak((then: Situation) => withCarriers(then, power, berths));
  }

  landingsOf(unit: Unit): Location[] {
    const { start } = this.prober;
    const moments = (start.leeway.builtIn ? [start] : this.prober.moments(unit.power, [])).map(this.afloat);
    return [...new Set(moments.flatMap((then) => landingsFrom(then, then.pieceFor(unit, true))))].map(
      ({ location }) => location,
    );
  }

  everSails(unit: Unit, to: Location, phases?: readonly Phase[]): boolean {
    return this.prober.ever(unit, to, phases, (moment) => {
      const then = this.afloat(moment);
      return legalRoute(then, then.pieceFor(unit, true), to.province) !== null;
    });
  }
}
