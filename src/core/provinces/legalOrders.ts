import type { LogicName } from '../logic/logic.ts';
import type { UnitOrder } from './order.ts';
import { canCarry, type Piece, unitOf } from './piece.ts';
import { type Location, type Province, standingsIn } from './ProvinceMap.ts';
import { isLegal } from './judge.ts';
import {
  CONVOY,
  CONVOYED_MOVE,
  HOLD,
  MOVE,
  type OrderQuestion,
  orderQuestion,
  SUPPORT,
} from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { unitTypesOf } from './variant.ts';
import { memoWeak } from '../memo.ts';

/**
 * The orders worth asking about, sorted by the chains' answers. The map's links and the fleets'
 * routes propose them, so a refused one is a near miss: `judge` says why.
 */
export interface Options {
  readonly legal: UnitOrder[];
  readonly refused: UnitOrder[];
}

/** What one situation's units have in common: who could go where. */
interface Traffic {
  /** Army -> the shores that fleets could carry it to. */
  readonly landings: ReadonlyMap<Piece, readonly Province[]>;
  /** By province index: the pieces that could move there. */
  readonly arrivals: readonly (readonly Piece[] | undefined)[];
}

const trafficOf = memoWeak((situation: Situation): Traffic => {
  const landings = new Map<Piece, Province[]>();
  const arrivals = situation.map.table<Piece[]>();
  for (const piece of situation.pieces) {
    const arrive = ({ index }: Province): void => {
      const list = (arrivals[index] ??= []);
      if (list.at(-1) !== piece) list.push(piece);
    };
    for (const next of piece.location.touching[piece.type].all) arrive(next);
    if (piece.type !== 'army' || piece.province.kind !== 'coastal') continue;
    const shores = situation.convoys.destinations(piece.province);
    if (shores.length > 0) landings.set(piece, shores);
    for (const shore of shores) arrive(shore);
  }
  return { landings, arrivals };
});

function movementOptions(situation: Situation, piece: Piece): Options {
  const { landings, arrivals } = trafficOf(situation);
  const options: Options = { legal: [], refused: [] };
  const unit = unitOf(piece);
  const ask = (
    chain: LogicName<OrderQuestion>,
    order: UnitOrder,
    to: Location,
    other: Piece | null = null,
  ): void => {
    if (to.province.impassable) return;
    const legal = situation.engine.decide(chain, orderQuestion(situation, order.type, piece, to, other));
    (legal ? options.legal : options.refused).push(order);
  };

  ask(HOLD, { type: 'hold', unit }, piece.location);
  for (const to of piece.location.exits[piece.type]) ask(MOVE, { type: 'move', unit, to: to.id }, to);
  for (const { id, location } of landings.get(piece) ?? []) {
    ask(CONVOYED_MOVE, { type: 'move', unit, to: id, byConvoy: true }, location);
  }
  for (const target of piece.location.touching[piece.type].all) {
    const holder = situation.pieceAt(target);
    if (holder) ask(SUPPORT, { type: 'support', unit, from: target.id, to: null }, holder.location, holder);
    for (const mover of arrivals[target.index] ?? []) {
      if (mover === piece) continue;
      ask(SUPPORT, { type: 'support', unit, from: mover.province.id, to: target.id }, target.location, mover);
    }
  }
  if (!canCarry(piece)) return options;
  for (const [army, shores] of landings) {
    if (!situation.convoys.reaches(army.province, piece)) continue;
    for (const { id, location } of shores) {
      ask(CONVOY, { type: 'convoy', unit, from: army.province.id, to: id }, location, army);
    }
  }
  return options;
}

function sortByLegality(situation: Situation, candidates: readonly UnitOrder[]): Options {
  const options: Options = { legal: [], refused: [] };
  for (const order of candidates) (isLegal(situation, order) ? options.legal : options.refused).push(order);
  return options;
}

/** All that a piece may do in the situation's phase. In a retreat phase, only a dislodged one has orders. */
export function optionsFor(situation: Situation, piece: Piece): Options {
  const { phase } = situation.phase;
  if (phase === 'movement') return movementOptions(situation, piece);
  const unit = unitOf(piece);
  const exits = phase === 'retreat' ? piece.location.exits[piece.type] : [];
  const retreats = exits
    .filter((to) => !to.province.impassable)
    .map(({ id }) => ({ type: 'retreat' as const, unit, to: id }));
  return sortByLegality(situation, [...retreats, { type: 'disband', unit }]);
}

/** Every unit that a power could put in a centre that it owns or calls home. */
export function buildOptions(situation: Situation, power: string): Options {
  const { variant, map } = situation;
  const types = unitTypesOf(variant);
  const sites = [...variant.centres].filter(
    ([centre, home]) => home === power || situation.ownerOf(centre) === power,
  );
  const builds = sites
    .flatMap(([centre]) => standingsIn(map.province(centre)))
    .filter(({ type }) => types.includes(type))
    .map(({ type, location }) => ({ type: 'build' as const, unit: { power, type, at: location.id } }));
  return sortByLegality(situation, builds);
}
