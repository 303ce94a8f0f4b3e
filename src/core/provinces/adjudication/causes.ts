import { listOf } from '../../words.ts';
import { modifyingBorder } from '../modifiers.ts';
import type { Unit } from '../order.ts';
import { type Change, NO_CHANGES } from '../rules/grants.ts';
import { type OrderedUnit, NOBODY, plus } from './OrderedUnit.ts';
import type { Outlook } from './Outlook.ts';
import { type Cause, type Clash, type Strength, UNOPPOSED } from './results.ts';

const NO_UNITS: readonly Unit[] = [];
const UNMATCHED: Cause = { kind: 'unmatched' };
const DISLODGED: Cause = { kind: 'dislodged' };

function borderOf({ piece, target }: OrderedUnit): string | null {
  return modifyingBorder(piece.location, target.province)?.id ?? null;
}

function changesOf(ordered: OrderedUnit, counted: readonly Unit[], known: Outlook): Change[] {
  const ofSupports = ordered.supporters
    .filter(({ unit, acting }) => acting.by !== 0 && counted.includes(unit))
    .map(({ acting }) => ({
      rule: listOf(acting.changes.map(({ rule }) => rule)),
      by: Math.max(acting.by, -1),
    }));
  return [...known.weighing(ordered).changes, ...ofSupports];
}

/** The parts of a total that the outlook has worked out. */
function itemise(ordered: OrderedUnit, total: number, without: string | null, known: Outlook): Strength {
  let supporters = NO_UNITS;
  let uncounted = NO_UNITS;
  for (const { unit, success } of ordered.supporters) {
    if (!success.value) continue;
    if (unit.power === without) uncounted = plus(uncounted, unit);
    else supporters = plus(supporters, unit);
  }
  const { unit, modifier } = ordered;
  const changes = ordered.weighed ? changesOf(ordered, supporters, known) : NO_CHANGES;
  return {
    unit,
    total,
    supporters,
    uncounted,
    changes,
    modifier,
    border: modifier === 0 ? null : borderOf(ordered),
  };
}

function attackOf(move: OrderedUnit, known: Outlook): Strength {
  const without = known.defender(move)?.piece.power ?? null;
  return itemise(move, known.strength(move, without), without, known);
}

function resistanceOf(defender: OrderedUnit, move: OrderedUnit, known: Outlook): Strength {
  const total = known.resistance(defender, move);
  if (!defender.moving || defender === move.opponent) return itemise(defender, total, null, known);
  return {
    unit: defender.unit,
    total,
    supporters: NO_UNITS,
    uncounted: NO_UNITS,
    modifier: 0,
    border: null,
    changes: defender.standing.changes,
  };
}

function clashWith(other: OrderedUnit, move: OrderedUnit, known: Outlook): Clash {
  const own = attackOf(move, known);
  if (other !== move.occupant)
    return { own, other: itemise(other, known.prevention(other), null, known), role: 'rival' };
  return { own, other: resistanceOf(other, move, known), role: move.opponent ? 'opponent' : 'defender' };
}

/** An attack as the unit under it sees it. */
export function defenceAgainst(attacker: OrderedUnit, defender: OrderedUnit, known: Outlook): Clash {
  return { own: resistanceOf(defender, attacker, known), other: attackOf(attacker, known), role: 'attacker' };
}

/** Of the moves that are really in the fight, the one that came nearest. */
function strongest(
  moves: readonly OrderedUnit[],
  except: OrderedUnit | null,
  known: Outlook,
): OrderedUnit | null {
  let best: OrderedUnit | null = null;
  let most = -Infinity;
  for (const move of moves) {
    const strength = move === except ? -Infinity : known.prevention(move);
    if (strength <= most) continue;
    best = move;
    most = strength;
  }
  return best;
}

function whyNoPath(army: OrderedUnit): Cause {
  if (army.settledAs === 'paradox') return { kind: 'paradox' };
  if (!army.route) return { kind: 'no-convoy' };
  const lost = army.fleets?.filter((fleet) => fleet.dislodgedBy) ?? NOBODY;
  return { kind: 'convoy-broken', lost: lost.map(({ unit }) => unit) };
}

function causeOfMove(move: OrderedUnit, known: Outlook): Cause {
  if (!move.path.value) return whyNoPath(move);
  if (!move.occupant && move.contenders.length === 1 && !move.settledAs) return UNOPPOSED;
  const obstacle = move.success.value ? null : known.obstacle(move);
  if (obstacle === null) {
    const beaten = known.defender(move) ?? strongest(move.contenders, move, known);
    if (beaten) return { kind: 'won', clash: clashWith(beaten, move, known) };
    return move.settledAs === 'circle' ? { kind: 'circle' } : UNOPPOSED;
  }
  if (obstacle === move.occupant && obstacle.piece.power === move.piece.power) {
    return { kind: 'own-unit', by: obstacle.unit };
  }
  return { kind: 'bounced', clash: clashWith(obstacle, move, known) };
}

function causeOfSupport(supporter: OrderedUnit, known: Outlook): Cause {
  if (!supporter.helped) return UNMATCHED;
  if (supporter.success.value) return UNOPPOSED;
  if (supporter.settledAs) return { kind: 'paradox' };
  if (!supporter.helped.supporters.includes(supporter)) {
    return { kind: 'hard-crossing', border: borderOf(supporter) ?? '' };
  }
  const cutter = known.cutter(supporter);
  return cutter ? { kind: 'cut', by: cutter.unit } : DISLODGED;
}

/** A convoy has done its part once the army has a way across, whether or not the army then gets ashore. */
function causeOfConvoy(fleet: OrderedUnit): Cause {
  const army = fleet.helped;
  if (!army) return UNMATCHED;
  if (fleet.dislodgedBy) return DISLODGED;
  return army.path.value ? UNOPPOSED : whyNoPath(army);
}

function causeOfHold(holder: OrderedUnit, known: Outlook): Cause {
  if (holder.attackers.length === 0) return UNOPPOSED;
  if (holder.dislodgedBy) return DISLODGED;
  const spoiler = holder.transforming && known.cutter(holder);
  if (spoiler) return { kind: 'cut', by: spoiler.unit };
  const attacker = strongest(holder.attackers, null, known);
  if (!attacker || attacker.piece.power === holder.piece.power) return UNOPPOSED;
  return { kind: 'held', clash: defenceAgainst(attacker, holder, known) };
}

/** Why a unit's order came out as it did, once every decision is known. */
export function causeOf(ordered: OrderedUnit, known: Outlook): Cause {
  switch (ordered.order?.type) {
    case 'move':
      return causeOfMove(ordered, known);
    case 'support':
      return causeOfSupport(ordered, known);
    case 'convoy':
      return causeOfConvoy(ordered);
    default:
      return causeOfHold(ordered, known);
  }
}

export function isSuccess({ kind }: Cause): boolean {
  return kind === 'unopposed' || kind === 'won' || kind === 'held' || kind === 'circle';
}
