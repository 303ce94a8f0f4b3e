import type { LogicName } from '../logic/logic.ts';
import { memoWeak } from '../memo.ts';
import type { OrderType } from './order.ts';
import { touchedBy, type Piece } from './piece.ts';
import type { Location, Province } from './ProvinceMap.ts';
import { ProvinceSet } from './ProvinceSet.ts';
import { passable } from './rules/ground.ts';
import { rightCoast } from './rules/links.ts';
import { ADJACENT, CROSSABLE, orderQuestion, type OrderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';

interface Links {
  readonly places: readonly Location[];
  readonly provinces: ProvinceSet<Province>;
  /** Places that a rule set proposes, and that are not linked now. */
  readonly closed: readonly Location[];
}

/** The places that the rules link a piece to in one step. Whether it may go there is for the order's chain to say. */
export function stepsFrom(
  situation: Situation,
  piece: Piece,
  order: OrderType = 'move',
): readonly Location[] {
  if (situation.leeway.links === 'map') return piece.location.exits[piece.type];
  return linksByRule(situation, piece, order).places;
}

/** The same by province, on whichever coast, as supports and convoys need it. */
export function provincesFrom(situation: Situation, piece: Piece, order: OrderType): ProvinceSet<Province> {
  return situation.leeway.links === 'map' ? touchedBy(piece) : linksByRule(situation, piece, order).provinces;
}

/** The near misses among the ways that rule sets add. */
export function closedSteps(
  situation: Situation,
  piece: Piece,
  order: OrderType = 'move',
): readonly Location[] {
  return situation.leeway.links === 'map' ? [] : linksByRule(situation, piece, order).closed;
}

const knownLinks = memoWeak<Situation, Map<string, Links>>(() => new Map());

function linksByRule(situation: Situation, piece: Piece, order: OrderType): Links {
  const key = `${order} ${piece.type} ${piece.at} ${piece.power}`;
  const known = knownLinks(situation).get(key);
  if (known) return known;
  const { engine, map, leeway } = situation;
  const offered = engine.ruleSets.flatMap((set) => set.proposes?.(situation, piece) ?? []);
  const proposed = leeway.links === 'anywhere' ? map.provinces : offered.map(({ province }) => province);
  const isLinked = (to: Location): boolean =>
    [ADJACENT, CROSSABLE].every((rule) =>
      allows(situation, rule, orderQuestion(situation, order, piece, to)),
    );
  const provinces = [...new Set([...touchedBy(piece).all, ...proposed])].filter(
    (province) => province !== piece.province && isLinked(province.location),
  );
  const places = provinces.flatMap(({ location, berths }) =>
    piece.type === 'fleet' && berths.length > 0
      ? berths.filter((to) => allows(situation, rightCoast.name, orderQuestion(situation, order, piece, to)))
      : location,
  );
  const closed = [...new Set(offered)].filter(
    ({ province }) => province !== piece.province && !provinces.includes(province),
  );
  const links = { places, closed, provinces: new ProvinceSet(provinces) };
  knownLinks(situation).set(key, links);
  return links;
}

/** Whether the rules let any unit into the province. A wall is no near miss, and no part of any border. */
export function isPassable(situation: Situation, piece: Piece, to: Location): boolean {
  return allows(situation, passable.name, orderQuestion(situation, 'move', piece, to));
}

/** A rule that is switched off rules no candidate out. */
function allows(
  { engine, leeway }: Situation,
  rule: LogicName<OrderQuestion>,
  question: OrderQuestion,
): boolean {
  return !leeway.asks.has(rule) || engine.decide(rule, question);
}
