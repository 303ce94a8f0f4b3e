import { unitCount } from '../../core/provinces/centres.ts';
import { isLegal } from '../../core/provinces/judge.ts';
import { coastName } from '../../core/provinces/names.ts';
import { type Order, type Unit, placeOf, provinceIdOf, powerOf } from '../../core/provinces/order.ts';
import { type Phase, phaseIndex, roundsFrom, stepPhase } from '../../core/provinces/phase.ts';
import { afterRecord } from '../../core/provinces/review/follow.ts';
import { guessOwners } from '../../core/provinces/review/guessOwners.ts';
import type { TurnRecord } from '../../core/provinces/review/record.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Position } from '../../core/provinces/variant.ts';
import { listOf, someOf, counted } from '../../core/words.ts';
import type { WrittenOrder } from './splitGame.ts';

/** An order that has been read, with what its line says. */
export interface ReadOrder {
  readonly order: Order;
  readonly written: WrittenOrder;
}

const idOf = ({ at }: Unit): string => provinceIdOf(at);

/** Of several units in one province, the last. */
const oneEach = (units: readonly Unit[]): Unit[] => [
  ...new Map(units.map((unit) => [idOf(unit), unit])).values(),
];

/** Keeps the board of a pasted game from turn to turn, and works out what its source leaves unsaid. */
export class Tracker {
  situation: Situation;
  /** How often the source's units were not where the game had put them. */
  surprises = 0;
  private guesses: string[] = [];
  /** Every unit on the board is known. */
  private sure = true;
  /** The adjustment just past, if the source gave no order for it. */
  private beforeBuilds: Situation | null = null;
  /** The centres whose owners are known, while some are not. */
  private certain: Set<string> | null = null;

  constructor(start: Situation) {
    this.situation = start;
  }

  get guessedOwners(): string[] {
    const { certain, situation } = this;
    return certain ? [...situation.variant.centres.keys()].filter((id) => !certain.has(id)) : [];
  }

  /** Plays the phases that the source leaves out. Says whether a movement was among them. */
  moveTo(phase: Phase): boolean {
    const { variant } = this.situation;
    const steps = (): number => phaseIndex(phase, variant) - phaseIndex(this.situation.phase, variant);
    while (steps() > 0 && this.situation.phase.phase !== 'movement')
      this.play([], { verdicts: {}, guesses: [] });
    const skipped = steps() !== 0;
    if (skipped)
      this.situation = this.situation.with({
        phase,
        position: { ...this.situation.position, dislodged: [], contested: [] },
      });
    return skipped;
  }

  /** Takes the source's word for the units. What is known of coasts and attacks stays, where it agrees. */
  setUnits(units: readonly Unit[], dislodged: readonly Unit[]): void {
    const { position } = this.situation;
    const known = <Each extends Unit>(list: readonly Each[], unit: Unit): Each | undefined =>
      list.find(
        (each) =>
          each.power === unit.power &&
          each.type === unit.type &&
          (each.at === unit.at || idOf(each) === unit.at),
      );
    this.surprises += this.sure ? units.filter((unit) => !known(position.units, unit)).length : 0;
    this.change({
      units: oneEach(units.map((unit) => known(position.units, unit) ?? unit)),
      dislodged: dislodged.map((unit) => known(position.dislodged, unit) ?? { ...unit, attackedFrom: null }),
    });
    this.sure = true;
  }

  setOwners(owners: Position['owners']): void {
    this.change({ owners });
    this.certain = null;
  }

  /** Some turns are missing, so nothing is known but the homes. */
  forget(): void {
    const { phase, variant, position } = this.situation;
    this.change({ units: [], dislodged: [] });
    this.sure = false;
    const afterCaptures = roundsFrom(variant.start.year, 2, variant).some(
      (each) =>
        each.phase === 'adjustment' &&
        phaseIndex(each, variant) > phaseIndex(variant.start, variant) &&
        phaseIndex(each, variant) <= phaseIndex(phase, variant),
    );
    if (afterCaptures || position.owners !== variant.position.owners) this.certain = new Set();
  }

  /** Whether the unit of an order is on the board, as the order describes it. */
  has({ order }: ReadOrder): boolean {
    if (order.type === 'waive' || order.type === 'build') return true;
    const { phase, map } = this.situation;
    const province = map.province(order.unit.at);
    const piece =
      phase.phase === 'retreat' ? this.situation.dislodgedAt(province) : this.situation.pieceAt(province);
    return piece?.power === order.unit.power && piece.type === order.unit.type;
  }

  /** Puts the ordered units on the board. A site's list is believed over the board, and a person's only while that is unsure. */
  meet(orders: readonly ReadOrder[], isWhole: boolean): void {
    const { phase, position } = this.situation;
    const believed = orders.filter(
      (each) => (each.written.fromSite || !this.sure || this.mayBeBuilt(each)) && !this.has(each),
    );
    const missing = oneEach(believed.flatMap(({ order }) => (order.type === 'waive' ? [] : order.unit)));
    const ordered = new Set(orders.map(({ order }) => placeOf(order)));
    const listed = new Set(
      isWhole && phase.phase === 'movement' ? orders.map(({ order }) => powerOf(order)) : [],
    );
    const stays = (unit: Unit): boolean =>
      !missing.some((other) => idOf(other) === idOf(unit)) &&
      (ordered.has(idOf(unit)) || !listed.has(unit.power));
    if (phase.phase === 'retreat')
      this.change({
        dislodged: [
          ...position.dislodged.filter(stays),
          ...missing.map((unit) => ({ ...unit, attackedFrom: null })),
        ],
      });
    else this.change({ units: [...position.units.filter(stays), ...missing] });

    if (this.sure) {
      this.surprises += orders.filter((each) => !this.has(each)).length + missing.length;
      this.noteChanges(
        missing,
        phase.phase === 'retreat' ? [] : position.units.filter((unit) => !stays(unit)),
      );
      return;
    }
    if (phase.phase === 'movement') this.addHelped(orders);
    if (position.units.length === 0)
      this.guesses.push(
        phase.phase === 'movement'
          ? 'The units are worked out from the orders. Any that has no order in the paste is missing.'
          : 'The paste does not say where the other units stand.',
      );
    if (phase.phase === 'movement' && isWhole) this.sure = true;
  }

  /** A fleet needs a coast: one from which its order is legal, if there is any. */
  settleCoasts(orders: readonly ReadOrder[]): void {
    for (const list of ['units', 'dislodged'] as const)
      for (const unit of this.situation.position[list]) {
        const { berths, id, name } = this.situation.map.province(unit.at);
        if (unit.type !== 'fleet' || berths.length < 2 || unit.at !== id) continue;
        const on = (at: string): Partial<Position> => ({
          [list]: this.situation.position[list].map((each) => (each === unit ? { ...each, at } : each)),
        });
        const own = orders.flatMap(({ order }) =>
          order.type !== 'waive' && idOf(order.unit) === id ? order : [],
        );
        const legal = berths.filter(({ id: at }) =>
          own.every((order) =>
            isLegal(this.situation.with({ position: { ...this.situation.position, ...on(at) } }), {
              ...order,
              unit: { ...order.unit, at },
            }),
          ),
        );
        const [berth] = [...legal, ...berths];
        if (!berth) continue;
        this.change(on(berth.id));
        const coast = `${coastName(berth.coast ?? '')} coast`;
        this.guesses.push(
          legal.length === 1
            ? `The fleet in ${name} is taken to be on the ${coast}, from which its order is legal.`
            : `The coast of the fleet in ${name} is not given. The ${coast} is a guess.`,
        );
      }
  }

  /** While owners are unknown, makes them fit each power's units, and its builds and removals. */
  settleOwners(orders: readonly ReadOrder[], isFirst: boolean): void {
    const { certain, situation } = this;
    const { phase, variant, pieces, map } = situation;
    if (!certain || !(isFirst || phase.phase === 'adjustment')) return;
    const wanted = new Map(variant.powers.map(({ name }) => [name, unitCount(situation, name)]));
    const owners = { ...situation.position.owners };
    const afterCaptures =
      phase.phase === 'adjustment' || stepPhase(phase, -1, variant).phase === 'adjustment';
    const built = orders.flatMap(({ order }) => (order.type === 'build' ? order.unit : []));
    for (const unit of [...(afterCaptures ? pieces : []), ...built])
      if (variant.centres.has(idOf(unit))) {
        owners[idOf(unit)] = unit.power;
        certain.add(idOf(unit));
      }
    for (const { order } of phase.phase === 'adjustment' ? orders : [])
      wanted.set(powerOf(order), (wanted.get(powerOf(order)) ?? 0) + (order.type === 'disband' ? -1 : 1));
    this.change({ owners });
    this.change({ owners: guessOwners(this.situation, wanted, certain) });
    const unsure = this.guessedOwners;
    const guessed = variant.powers.flatMap(({ name }) => {
      const own = unsure.flatMap((id) => (this.situation.ownerOf(id) === name ? map.province(id).name : []));
      return own.length > 0 ? ` ${name} gets ${listOf(own)}.` : [];
    });
    if (unsure.length > 0)
      this.guesses.push(
        `The owners of ${counted(unsure.length, 'centre')} are guessed from where the units stand.${guessed.join('')}`,
      );
    else this.certain = null;
  }

  /** What has been guessed since this was last asked. */
  takeGuesses(): string[] {
    return this.guesses.splice(0);
  }

  play(orders: readonly Order[], record: TurnRecord): void {
    this.beforeBuilds =
      this.situation.phase.phase === 'adjustment' && orders.length === 0 ? this.situation : null;
    this.situation = afterRecord(this.situation, orders, record, this.certain === null && this.sure);
    const { phase, pieces, variant } = this.situation;
    if (phase.phase === 'adjustment')
      for (const piece of pieces) if (variant.centres.has(idOf(piece))) this.certain?.add(idOf(piece));
  }

  private noteChanges(added: readonly Unit[], gone: readonly Unit[]): void {
    const { map } = this.situation;
    const named = (units: readonly Unit[]): string =>
      listOf(someOf(units.map((unit) => `${unit.power}’s ${unit.type} in ${map.province(unit.at).name}`)));
    if (added.length > 0)
      this.guesses.push(`No earlier order puts ${named(added)} there. The source’s word is taken.`);
    if (gone.length > 0)
      this.guesses.push(
        `The source has no order for ${named(gone)}, so ${gone.length > 1 ? 'they are' : 'it is'} taken to be gone.`,
      );
  }

  /** A list may leave the builds out. */
  private mayBeBuilt({ order }: ReadOrder): boolean {
    const { situation, beforeBuilds } = this;
    return (
      beforeBuilds !== null &&
      order.type !== 'waive' &&
      !situation.pieceAt(situation.map.province(order.unit.at)) &&
      isLegal(beforeBuilds, { type: 'build', unit: order.unit })
    );
  }

  /** A unit that is supported or convoyed is there, even without an order of its own. */
  private addHelped(orders: readonly ReadOrder[]): void {
    for (const { order } of orders) {
      if (!('from' in order)) continue;
      const province = this.situation.map.province(order.from);
      if (
        this.situation.pieceAt(province) ||
        (!order.otherType && orders.some(({ written }) => written.fromSite))
      )
        continue;
      const unit = {
        power: order.otherPower ?? order.unit.power,
        type: order.otherType ?? (province.kind === 'sea' ? 'fleet' : 'army'),
        at: province.id,
      };
      this.change({ units: [...this.situation.position.units, unit] });
      this.guesses.push(
        `The ${unit.type} in ${province.name} has no order in the paste. It is taken to be ${unit.power}’s.`,
      );
    }
  }

  private change(parts: Partial<Position>): void {
    this.situation = this.situation.with({ position: { ...this.situation.position, ...parts } });
  }
}
