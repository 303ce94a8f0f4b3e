import type { LogicName } from '../logic/logic.ts';
import { memoWeak } from '../memo.ts';
import { isHouseLogic } from './house/houseSet.ts';
import { isLegal, type Verdict, inquiryFor } from './judge.ts';
import { landingsFrom } from './landings.ts';
import { type UnitOrder, transformedType } from './order.ts';
import { unitOf, type Piece } from './piece.ts';
import { standingsIn, type Location, type Province, placesFor } from './ProvinceMap.ts';
import {
  CONVOY,
  CONVOYED_MOVE,
  HOLD,
  MOVE,
  orderQuestion,
  SUPPORT,
  type OrderQuestion,
  TRANSFORM_OFFERED,
  TRANSFORM,
  TRANSIT,
} from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { isPassable, provincesFrom, stepsFrom, closedSteps } from './steps.ts';
import { unitTypesOf } from './variant.ts';

/**
 * The orders worth asking about, sorted by the chains' answers. `stepsFrom` and `landingsFrom`
 * propose them, so a refused one is a near miss: `judge` says why.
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
    for (const next of provincesFrom(situation, piece, 'move').all) arrive(next);
    const shores = landingsFrom(situation, piece);
    if (shores.length > 0) landings.set(piece, shores);
    for (const shore of shores) arrive(shore);
  }
  return { landings, arrivals };
});

function transformPlaces(situation: Situation, piece: Piece): readonly Location[] {
  const offered = situation.engine.decide(TRANSFORM_OFFERED, orderQuestion(situation, 'hold', piece));
  return offered ? placesFor(piece.province, transformedType(piece.type)) : [];
}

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
    if (situation.engine.decide(chain, orderQuestion(situation, order.type, piece, to, other)))
      options.legal.push(order);
    else if (isPassable(situation, piece, to)) options.refused.push(order);
  };

  ask(HOLD, { type: 'hold', unit }, piece.location);
  for (const to of stepsFrom(situation, piece)) ask(MOVE, { type: 'move', unit, to: to.id }, to);
  for (const { id, location } of landings.get(piece) ?? []) {
    ask(CONVOYED_MOVE, { type: 'move', unit, to: id, byConvoy: true }, location);
  }
  if (!situation.leeway.builtIn) {
    for (const to of closedSteps(situation, piece)) {
      if (!landings.get(piece)?.includes(to.province)) ask(MOVE, { type: 'move', unit, to: to.id }, to);
    }
    for (const to of transformPlaces(situation, piece))
      ask(TRANSFORM, { type: 'hold', unit, transforms: to.id }, to);
  }
  for (const target of provincesFrom(situation, piece, 'support').all) {
    const holder = situation.pieceAt(target);
    if (holder) ask(SUPPORT, { type: 'support', unit, from: target.id, to: null }, holder.location, holder);
    for (const mover of arrivals[target.index] ?? []) {
      if (mover === piece) continue;
      ask(SUPPORT, { type: 'support', unit, from: mover.province.id, to: target.id }, target.location, mover);
    }
  }
  const { usualConvoys } = situation.leeway;
  if (usualConvoys && (landings.size === 0 || !situation.convoys.holds(piece))) return options;
  // With the convoy rules changed, an order to carry may be legal even where the move is not.
  const passages = usualConvoys
    ? landings
    : situation.pieces.map((other) => [other, situation.map.provinces] as const);
  for (const [army, shores] of passages) {
    if (usualConvoys && !situation.convoys.reaches(army.province, piece)) continue;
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
  const exits =
    phase === 'retreat'
      ? [stepsFrom, closedSteps].flatMap((steps) => steps(situation, piece, 'retreat'))
      : [];
  const retreats = exits
    .filter((to) => isPassable(situation, piece, to))
    .map(({ id }) => ({ type: 'retreat' as const, unit, to: id }));
  return sortByLegality(situation, [...retreats, { type: 'disband', unit }]);
}

/** Every unit that a power could put in a centre that it owns or calls home. */
export function buildOptions(situation: Situation, power: string): Options {
  const { variant, map } = situation;
  const types = unitTypesOf(variant);
  const isOwn = ({ id }: Province): boolean =>
    variant.centres.get(id) === power || situation.ownerOf(id) === power;
  const centres = [...variant.centres.keys()].map((id) => map.province(id)).filter(isOwn);
  // A rule set may let a power build anywhere.
  const others = situation.leeway.builtIn ? [] : map.provinces.filter((province) => !isOwn(province));
  const builds = [...centres, ...others]
    .flatMap(standingsIn)
    .filter(({ type }) => types.includes(type))
    .map(({ type, location }) => ({ type: 'build' as const, unit: { power, type, at: location.id } }));
  const { legal, refused } = sortByLegality(situation, builds);
  return { legal, refused: refused.filter(({ unit }) => isOwn(map.province(unit.at))) };
}

/** Whether a refused order is news to a player: one that a border or a special rule stops. */
export function isStoppedSpecially(situation: Situation, order: UnitOrder, { rule }: Verdict): boolean {
  if (rule === TRANSIT || isHouseLogic(rule)) return true;
  return (
    order.type === 'move' &&
    closedSteps(situation, inquiryFor(situation, order).question.piece).some(({ id }) => id === order.to)
  );
}
