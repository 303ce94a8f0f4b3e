import { sparesSupport } from '../rules/disputed.ts';
import { type Weighing, UNCHANGED } from '../strength.ts';
import type { OrderedUnit, Decision } from './OrderedUnit.ts';
import { routeThrough } from './routes.ts';
import { bestLanding } from './weighOrders.ts';

/** The strength of a unit that is not in the fight at all. Across a hard border, even 0 is in it. */
const ABSENT = -Infinity;

/**
 * The rules of movement, after Kruijswijk's four strengths, read with one guess about all that is still open:
 * the hopeful outlook takes every such decision in favour of the order in hand, and its opposite against.
 * Where the two agree, the answer is known.
 */
export class Outlook {
  readonly opposite: Outlook;
  /** While set, it collects the open decisions that an answer rests on. */
  consulted: Set<Decision> | null = null;
  private readonly hopeful: boolean;

  constructor(hopeful = true, opposite?: Outlook) {
    this.hopeful = hopeful;
    this.opposite = opposite ?? new Outlook(!hopeful, this);
  }

  /** A move gets there if it overcomes whoever stays there, and beats every other move to the same place. */
  arrives(move: OrderedUnit): boolean {
    return this.grants(move.path) && this.obstacle(move) === null;
  }

  /** The unit that keeps a move out of its target. */
  obstacle(move: OrderedUnit): OrderedUnit | null {
    const defender = this.defender(move);
    if (defender?.piece.power === move.piece.power) return defender;
    // A power's support never counts against its own unit.
    const attack = this.strength(move, defender ? defender.piece.power : null);
    if (defender && attack <= this.opposite.resistance(defender, move)) return defender;
    for (const rival of move.contenders) {
      if (rival !== move && attack <= this.opposite.prevention(rival)) return rival;
    }
    return null;
  }

  /** The unit that a move must drive out. */
  defender({ occupant, opponent }: OrderedUnit): OrderedUnit | null {
    return opponent ?? (occupant && !this.leaves(occupant) ? occupant : null);
  }

  /** Defend strength head to head, and hold strength otherwise. A move that failed holds with 1. */
  resistance(defender: OrderedUnit, move: OrderedUnit): number {
    return defender.moving && defender !== move.opponent
      ? 1 + defender.standing.by
      : this.strength(defender, null);
  }

  /** Prevent strength: a move keeps others out unless it lost its convoy, or lost head to head. */
  prevention(move: OrderedUnit): number {
    if (!this.grants(move.path)) return ABSENT;
    return move.opponent && this.opposite.grants(move.opponent.success) ? ABSENT : this.strength(move, null);
  }

  strength(ordered: OrderedUnit, without: string | null): number {
    let total = 1 + ordered.modifier + (ordered.weighed ? this.weighing(ordered).by : 0);
    for (const { piece, success, acting } of ordered.supporters) {
      if (piece.power !== without && this.grants(success))
        total += acting === UNCHANGED ? 1 : Math.max(1 + acting.by, 0);
    }
    return total;
  }

  /** What rules make of a unit's own strength. A convoyed army has that of its best route that is whole. */
  weighing(ordered: OrderedUnit): Weighing {
    if (!ordered.moving) return ordered.standing;
    return (
      (ordered.landings.length > 0 && bestLanding(ordered, this.afloat(ordered))?.weighing) || ordered.acting
    );
  }

  /** The attacker that stops a support from being given. */
  cutter(supporter: OrderedUnit): OrderedUnit | null {
    for (const attacker of supporter.attackers) if (this.opposite.cuts(attacker, supporter)) return attacker;
    return null;
  }

  cuts(attacker: OrderedUnit, supporter: OrderedUnit): boolean {
    const { piece, target } = supporter;
    if (attacker.piece.power === piece.power || threatensConvoy(supporter, attacker)) return false;
    // The unit that the support is aimed at can stop it only by dislodging the supporter.
    if (attacker.piece.province === target.province) return this.grants(attacker.success);
    if (!this.grants(attacker.path)) return false;
    const { by, cuts } = this.weighing(attacker);
    if (!cuts) return this.grants(attacker.success);
    return attacker.modifier + by >= 0 || this.strength(attacker, piece.power) > 0;
  }

  /** The fleets of an army's convoy that are still afloat. */
  afloat({ fleets }: OrderedUnit): OrderedUnit[] {
    return (
      fleets?.filter((fleet) => !fleet.attackers.some(({ success }) => this.opposite.grants(success))) ?? []
    );
  }

  /** A convoy holds while any one route is whole. */
  hasPath(army: OrderedUnit): boolean {
    const afloat = this.afloat(army);
    return afloat.length === army.fleets?.length || routeThrough(army, afloat) !== null;
  }

  private leaves(ordered: OrderedUnit): boolean {
    return ordered.moving && this.grants(ordered.success);
  }

  private grants(decision: Decision): boolean {
    if (decision.value !== null) return decision.value;
    this.consulted?.add(decision);
    return this.hopeful;
  }
}

/** A convoyed army never cuts support for an attack on a fleet that it cannot do without (the 2000 rulebook). */
function threatensConvoy({ helped }: OrderedUnit, army: OrderedUnit): boolean {
  const attacked = helped?.occupant;
  if (!attacked || !army.fleets?.includes(attacked) || !army.mayBy(sparesSupport)) return false;
  return (
    routeThrough(
      army,
      army.fleets.filter((fleet) => fleet !== attacked),
    ) === null
  );
}
