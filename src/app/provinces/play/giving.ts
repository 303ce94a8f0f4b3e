import { create } from 'zustand';
import { judge } from '../../../core/provinces/judge.ts';
import { buildOptions, optionsFor } from '../../../core/provinces/legalOrders.ts';
import { provinceIdOf, type UnitOrder } from '../../../core/provinces/order.ts';
import { type Piece, unitOf } from '../../../core/provinces/piece.ts';
import type { Location, Province } from '../../../core/provinces/ProvinceMap.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { giveOrder, showTurn } from './actions.ts';
import { currentPlay, type Turn, usePlay } from './replay.ts';

export type Verb = 'move' | 'support' | 'convoy';

/** An order that is part-way through being clicked together. It is never saved. */
export interface Giving {
  readonly situation: Situation;
  readonly province: Province;
  /** Null at a build site. */
  readonly piece: Piece | null;
  /** Every legal order for this place. */
  readonly legal: readonly UnitOrder[];
  /** The near misses. */
  readonly refused: readonly UnitOrder[];
  readonly verb: Verb;
  /** The province of the unit to support or convoy. */
  readonly helped: string | null;
  /** A destination that can be reached in more than one way. */
  readonly goal: string | null;
}

interface Draft {
  readonly giving: Giving | null;
  readonly refusal: { readonly reason: string; readonly turn: Turn } | null;
}

const useDraft = create<Draft>(() => ({ giving: null, refusal: null }));

export function setGiving(giving: Giving | null, reason: string | null = null): void {
  useDraft.setState({ giving, refusal: reason === null ? null : { reason, turn: currentPlay().turn } });
}

/** A draft lapses when the turn on screen changes. */
export function useGiving(): Giving | null {
  const { turn, elsewhere } = usePlay();
  return useDraft(({ giving }) => (giving?.situation === turn.situation && !elsewhere ? giving : null));
}

export function useRefusal(): string | null {
  const { turn } = usePlay();
  return useDraft(({ refusal }) => (refusal?.turn === turn ? refusal.reason : null));
}

export function give(order: UnitOrder): void {
  setGiving(null);
  giveOrder(order);
}

export function begin(situation: Situation, province: Province): void {
  const { phase } = situation.phase;
  const piece = (phase === 'retreat' ? situation.dislodgedAt(province) : situation.pieceAt(province)) ?? null;
  const owner = phase === 'adjustment' && !piece ? situation.ownerOf(province.id) : null;
  const builds = owner === null ? null : buildOptions(situation, owner);
  const { legal = [], refused = [] } = piece ? optionsFor(situation, piece) : (builds ?? {});
  const here = ({ unit }: UnitOrder): boolean => provinceIdOf(unit.at) === province.id;
  const [barred] = refused.filter(here);
  if (legal.some(here))
    setGiving({
      situation,
      province,
      piece,
      legal: legal.filter(here),
      refused,
      verb: 'move',
      helped: null,
      goal: null,
    });
  else setGiving(null, barred ? judge(situation, barred).reason : null);
}

/** The legal orders that the clicks so far leave open. Holds, builds and disbands need no click on the map. */
export function candidates({ legal, verb, helped, goal }: Giving): UnitOrder[] {
  return legal.filter((order) => {
    if (order.type === 'move' || order.type === 'retreat')
      return verb === 'move' && (goal === null || provinceIdOf(order.to) === goal);
    return order.type === verb && 'from' in order && (helped === null || order.from === helped);
  });
}

/** The place whose click leads on to this order. */
export function nextClick({ helped }: Giving, order: UnitOrder): string {
  if ('from' in order) return helped === null ? order.from : (order.to ?? order.from);
  return 'to' in order ? order.to : order.unit.at;
}

/** The order that a click on a place would have meant, had it been legal. */
function attempted(
  { situation, verb, helped }: Giving,
  piece: Piece,
  { id, province }: Location,
): UnitOrder | null {
  const unit = unitOf(piece);
  if (verb === 'move')
    return { type: situation.phase.phase === 'retreat' ? 'retreat' : 'move', unit, to: id };
  if (helped !== null && helped !== province.id) return { type: verb, unit, from: helped, to: province.id };
  return verb === 'support' ? { type: verb, unit, from: province.id, to: null } : null;
}

function carryOn(giving: Giving, piece: Piece, place: Location, onUnit: boolean): void {
  const { situation, verb, helped } = giving;
  const { id } = place.province;
  const open = { ...giving, goal: null };
  const fitting = candidates(open).filter((order) => provinceIdOf(nextClick(open, order)) === id);
  const onCoast = fitting.filter((order) => place.coast && nextClick(open, order) === place.id);
  const [only, second] = onCoast.length === 1 ? onCoast : fitting;
  if (only && verb !== 'move' && helped === null) setGiving({ ...giving, helped: id });
  else if (only && second) setGiving({ ...giving, goal: id });
  else if (only) give(only);
  else if (onUnit && verb === 'move') begin(situation, place.province);
  else {
    const order = attempted(giving, piece, place);
    const reason = order && judge(situation, order).reason;
    setGiving(giving, reason ?? `There is no legal ${verb} for ${place.province.name}.`);
  }
}

/** A click on the map: a unit, then where it goes, or whom it helps and where. The unit itself again is a hold. */
export function pick(place: Location, onUnit: boolean): void {
  const { turn, index, elsewhere } = currentPlay();
  if (elsewhere) showTurn(index);
  const { giving } = useDraft.getState();
  const live =
    giving?.situation === turn.situation && turn.situation.phase.phase !== 'adjustment' ? giving : null;
  if (!live?.piece) return begin(turn.situation, place.province);
  if (place.province !== live.province) return carryOn(live, live.piece, place, onUnit);
  const hold = live.verb === 'move' && live.legal.find(({ type }) => type === 'hold');
  if (hold) give(hold);
  else setGiving(null);
}
