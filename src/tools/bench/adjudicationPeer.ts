import { standard, standardBoard, standardMap, standardRule } from 'js-diplomacy';
import type { Order } from '../../core/provinces/order.ts';
import type { Turn } from './adjudicationTurns.ts';

type Power = standardMap.Power;
type PeerLocation = standardRule.Location<Power>;
type PeerUnit = standardRule.Unit<Power>;

const { Board, MilitaryBranch, Order: Orders, Phase, ProvinceStatus, State, Unit } = standardRule;

const SPELLINGS: Readonly<Record<string, string>> = {
  lyo: 'gol',
  mao: 'mid',
  nao: 'nat',
  nwg: 'nrg',
  tys: 'tyn',
};

const LOCATIONS = new Map<string, PeerLocation>(
  Object.entries(standardMap.locations).map(([key, location]) => [
    key.toLowerCase().replace('_', '/'),
    location,
  ]),
);

function known<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`js-diplomacy has no ${name}.`);
  return value;
}

const locationOf = (id: string): PeerLocation => known(LOCATIONS.get(SPELLINGS[id] ?? id), id);
const powerOf = (name: string): Power =>
  known(standardMap.Power[name as keyof typeof standardMap.Power], name);

function translate(
  order: Order,
  { situation, orders }: Turn,
  unitAt: (at: string) => PeerUnit,
): standardRule.Order.Order<Power> {
  if (order.type === 'waive') throw new Error('The benchmark plays only movement phases.');
  const unit = unitAt(order.unit.at);
  if (order.type === 'move') return new Orders.Move(unit, locationOf(order.to), order.byConvoy);
  if (order.type !== 'support' && order.type !== 'convoy') return new Orders.Hold(unit);
  const other = unitAt(order.from);
  if (order.to === null) return new Orders.Support(unit, new Orders.Hold(other));
  // It wants the supported move's coast, which our notation may leave out.
  const target = situation.map.province(order.to);
  const meant = orders.find((move) => move.type === 'move' && unitAt(move.unit.at) === other);
  const to = meant?.type === 'move' && situation.map.province(meant.to) === target ? meant.to : order.to;
  const move = new Orders.Move(other, locationOf(to));
  return order.type === 'support' ? new Orders.Support(unit, move) : new Orders.Convoy(unit, move);
}

/** A movement turn on the Standard map, made ready for js-diplomacy. The function says whether it resolved it. */
export function peerTurn(turn: Turn): () => boolean {
  const { map, pieces, position, phase } = turn.situation;
  const units = new Map(
    pieces.map(({ type, at, power, province }) => {
      const branch = type === 'army' ? MilitaryBranch.Army : MilitaryBranch.Fleet;
      return [province, new Unit(branch, locationOf(at), powerOf(power))];
    }),
  );
  const season = phase.season === 'spring' ? standardBoard.Season.Spring : standardBoard.Season.Autumn;
  const state = new State(new standardBoard.Turn(phase.year, season), Phase.Movement);
  const standing = [...units.values()];
  const owners = new Map(
    Object.entries(position.owners).map(([at, power]) => [
      locationOf(at).province,
      new ProvinceStatus(powerOf(power), false),
    ]),
  );
  const unitAt = (at: string): PeerUnit => known(units.get(map.province(at)), `unit in ${at}`);
  const orders = new Set(turn.orders.map((order) => translate(order, turn, unitAt)));
  return () =>
    Boolean(
      standard.variant.rule.resolve(new Board<Power>(standardMap.map, state, standing, [], owners), orders)
        .result,
    );
}
