import { modifyingBorder } from '../modifiers.ts';
import type { Unit } from '../order.ts';
import { type Command, NOBODY, plus } from './Command.ts';
import type { Outlook } from './Outlook.ts';
import { type Cause, type Clash, type Strength, UNOPPOSED } from './results.ts';

const NO_UNITS: readonly Unit[] = [];
const UNMATCHED: Cause = { kind: 'unmatched' };
const DISLODGED: Cause = { kind: 'dislodged' };

function borderOf({ piece, target }: Command): string | null {
  return modifyingBorder(piece.location, target.province)?.id ?? null;
}

/** The parts of a total that the outlook has worked out. */
function itemise(command: Command, total: number, without: string | null): Strength {
  let supporters = NO_UNITS;
  let uncounted = NO_UNITS;
  for (const { unit, success } of command.supporters) {
    if (!success.value) continue;
    if (unit.power === without) uncounted = plus(uncounted, unit);
    else supporters = plus(supporters, unit);
  }
  const { unit, modifier } = command;
  return { unit, total, supporters, uncounted, modifier, border: modifier === 0 ? null : borderOf(command) };
}

function attackOf(move: Command, known: Outlook): Strength {
  const without = known.defender(move)?.piece.power ?? null;
  return itemise(move, known.strength(move, without), without);
}

function resistanceOf(defender: Command, move: Command, known: Outlook): Strength {
  const total = known.resistance(defender, move);
  if (!defender.moving || defender === move.opponent) return itemise(defender, total, null);
  return { unit: defender.unit, total, supporters: NO_UNITS, uncounted: NO_UNITS, modifier: 0, border: null };
}

function clashWith(other: Command, move: Command, known: Outlook): Clash {
  const own = attackOf(move, known);
  if (other !== move.occupant)
    return { own, other: itemise(other, known.prevention(other), null), role: 'rival' };
  return { own, other: resistanceOf(other, move, known), role: move.opponent ? 'opponent' : 'defender' };
}

/** An attack as the unit under it sees it. */
export function defenceAgainst(attacker: Command, defender: Command, known: Outlook): Clash {
  return { own: resistanceOf(defender, attacker, known), other: attackOf(attacker, known), role: 'attacker' };
}

/** Of the moves that are really in the fight, the one that came nearest. */
function strongest(moves: readonly Command[], except: Command | null, known: Outlook): Command | null {
  let best: Command | null = null;
  let most = -Infinity;
  for (const move of moves) {
    const strength = move === except ? -Infinity : known.prevention(move);
    if (strength <= most) continue;
    best = move;
    most = strength;
  }
  return best;
}

function whyNoPath(army: Command): Cause {
  if (army.settledAs === 'paradox') return { kind: 'paradox' };
  if (!army.route) return { kind: 'no-convoy' };
  const lost = army.fleets?.filter((fleet) => fleet.dislodgedBy) ?? NOBODY;
  return { kind: 'convoy-broken', lost: lost.map(({ unit }) => unit) };
}

function causeOfMove(move: Command, known: Outlook): Cause {
  if (!move.path.value) return whyNoPath(move);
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

function causeOfSupport(supporter: Command, known: Outlook): Cause {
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
function causeOfConvoy(fleet: Command): Cause {
  const army = fleet.helped;
  if (!army) return UNMATCHED;
  if (fleet.dislodgedBy) return DISLODGED;
  return army.path.value ? UNOPPOSED : whyNoPath(army);
}

function causeOfHold(holder: Command, known: Outlook): Cause {
  if (holder.dislodgedBy) return DISLODGED;
  const attacker = strongest(holder.attackers, null, known);
  if (!attacker || attacker.piece.power === holder.piece.power) return UNOPPOSED;
  return { kind: 'held', clash: defenceAgainst(attacker, holder, known) };
}

/** Why a unit's order came out as it did, once every decision is known. */
export function causeOf(command: Command, known: Outlook): Cause {
  switch (command.order?.type) {
    case 'move':
      return causeOfMove(command, known);
    case 'support':
      return causeOfSupport(command, known);
    case 'convoy':
      return causeOfConvoy(command);
    default:
      return causeOfHold(command, known);
  }
}

export function isSuccess({ kind }: Cause): boolean {
  return kind === 'unopposed' || kind === 'won' || kind === 'held' || kind === 'circle';
}
