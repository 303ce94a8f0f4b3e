import type { Explanation } from '../../core/logic/explanation.ts';
import { centresToWin } from '../../core/provinces/adjudication/yearEnd.ts';
import { blockedCrossings, modifiedCrossings } from '../../core/provinces/crossings.ts';
import { houseMarks } from '../../core/provinces/house/marks.ts';
import type { Effect } from '../../core/provinces/house/provinceRule.ts';
import { judge, supposingDislodged } from '../../core/provinces/judge.ts';
import { buildOptions, optionsFor, isStoppedSpecially } from '../../core/provinces/legalOrders.ts';
import { nameOf } from '../../core/provinces/names.ts';
import {
  type OrderType,
  provinceIdOf,
  type Unit,
  type UnitOrder,
  type UnitType,
} from '../../core/provinces/order.ts';
import { remarksOn, asMeant } from '../../core/provinces/orderWords.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import { type Piece, unitOf } from '../../core/provinces/piece.ts';
import type { ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import { choicesBehind } from '../../core/provinces/rules/choices.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Variant, BuildOption } from '../../core/provinces/variant.ts';
import { formatOrder } from '../orders/formatOrder.ts';
import { didYouMean } from '../orders/NotationError.ts';
import { parseOrder } from '../orders/parseOrder.ts';
import { rereadings } from '../orders/rereadings.ts';

// The JSON of the commands. Its fields are a promise to users: add to them, but change none.

export interface VariantReport {
  readonly name: string;
  readonly start: string;
  readonly powers: readonly string[];
  readonly provinces: readonly string[];
  readonly supplyCenters: Record<string, { owner: string | null; home: string | null }>;
  readonly units: readonly Unit[];
  /** As the file lists it, with self-references and impassable provinces. */
  readonly adjacency: Record<UnitType, Record<string, string[]>>;
  readonly impassable: readonly string[];
  readonly borders: ProvinceMap['borders'];
  /** By location: first its name as the source spells it, then its other names. */
  readonly names: Record<string, string[]>;
  /** The centres needed to win. */
  readonly victory: number;
  readonly builds: BuildOption;
  readonly convoyingCoasts: readonly string[];
}

const sorted = (ids: readonly string[]): string[] => [...new Set(ids)].toSorted();

function namesIn(map: ProvinceMap): VariantReport['names'] {
  const rows = map.definitions.flatMap(
    ({ id, name, spelt, aliases, fleet }): [string, (string | undefined)[]][] => [
      [id, [spelt, name, ...aliases]],
      ...fleet.flatMap((berth): [string, (string | undefined)[]][] =>
        berth.coast
          ? [[`${id}/${berth.coast}`, [berth.spelt, nameOf(map.location(`${id}/${berth.coast}`))]]]
          : [],
      ),
    ],
  );
  return Object.fromEntries(
    rows.map(([id, names]) => [id, [...new Set(names.flatMap((each) => each ?? []))]]),
  );
}

export function inspectVariant(variant: Variant): VariantReport {
  const { name, start, powers, map, centres, position, builds } = variant;
  const owners = new Map(Object.entries(position.owners));
  const { definitions } = map;
  const table = (rows: [string, readonly string[]][]): Record<string, string[]> =>
    Object.fromEntries(rows.map(([id, to]) => [id, sorted(to)]));
  return {
    name,
    start: formatPhase(start),
    powers: powers.map((power) => power.name),
    provinces: definitions.map(({ id }) => id),
    supplyCenters: Object.fromEntries(
      [...centres].map(([id, home]) => [id, { owner: owners.get(id) ?? null, home }]),
    ),
    units: position.units,
    adjacency: {
      army: table(definitions.flatMap(({ id, army }) => (army ? [[id, army]] : []))),
      fleet: table(
        definitions.flatMap(({ id, fleet }) =>
          fleet.map(({ coast, to }): [string, readonly string[]] => [coast ? `${id}/${coast}` : id, to]),
        ),
      ),
      wing: table(
        definitions.map(({ id, army, fleet }) => [
          id,
          [...(army ?? []), ...fleet.flatMap(({ to }) => to)].map(provinceIdOf),
        ]),
      ),
    },
    impassable: definitions.filter(({ impassable }) => impassable).map(({ id }) => id),
    borders: map.borders,
    names: namesIn(map),
    victory: centresToWin(variant),
    builds,
    convoyingCoasts: definitions.filter(({ convoyableCoast }) => convoyableCoast).map(({ id }) => id),
  };
}

export interface BordersReport {
  readonly phase: string;
  readonly blocked: readonly { order: OrderType; unit: UnitType; from: string; to: string; border: string }[];
  readonly modifiers: readonly {
    unit: UnitType;
    from: string;
    to: string;
    modifier: number;
    border: string;
  }[];
  /** Each way or place that a house rule holds on now, with the powers that it holds for. */
  readonly houseRules: readonly {
    rule: string;
    effect: Effect['kind'];
    from: string;
    to: string;
    powers: readonly string[];
  }[];
}

export function listBorders(situation: Situation): BordersReport {
  return {
    phase: formatPhase(situation.phase),
    blocked: blockedCrossings(situation)
      .filter(({ overseas }) => !overseas)
      .map(({ order, unit, from, to, border }) => ({
        order,
        unit,
        from: from.id,
        to: to.id,
        border: border.id,
      })),
    modifiers: modifiedCrossings(situation).map(({ unit, from, to, border }) => ({
      unit,
      from: from.id,
      to: to.id,
      modifier: border.modifier,
      border: border.id,
    })),
    houseRules: houseMarks(situation).flatMap(({ rule: { name, effect }, a, b, forth, back }) =>
      [
        { from: a.id, to: b.id, powers: forth },
        { from: b.id, to: a.id, powers: back },
      ].flatMap((way) => (way.powers.length > 0 ? { rule: name, effect: effect.kind, ...way } : [])),
    ),
  };
}

export interface UnitReport extends Unit {
  readonly moves: string[];
  readonly byConvoy: string[];
  readonly supports: string[];
  readonly convoys: string[];
  readonly retreats: string[];
  /** Where the unit that it could turn into would stand. */
  readonly transforms: string[];
  readonly blocked: { order: OrderType; to: string; rule: string; reason: string; text: string }[];
}

export interface OrdersReport {
  readonly phase: string;
  readonly units: readonly UnitReport[];
  readonly builds: readonly Unit[];
}

/** Where an order acts, as the reports write it: `bur`, or `par-bur` for a move that is helped. */
function targetOf(order: UnitOrder): string {
  if ('from' in order) return order.to === null ? order.from : `${order.from}-${order.to}`;
  return 'to' in order ? order.to : order.unit.at;
}

function reportUnit(standing: Situation, piece: Piece): UnitReport {
  const situation = supposingDislodged(standing, piece.at);
  const { legal, refused } = optionsFor(situation, piece);
  const targets = (type: OrderType, byConvoy = false): string[] =>
    sorted(legal.filter((order) => order.type === type && 'byConvoy' in order === byConvoy).map(targetOf));
  const blocked = refused.flatMap((order) => {
    const verdict = judge(situation, order);
    const { rule, reason } = verdict;
    if (!rule || !reason || (order.type !== 'retreat' && !isStoppedSpecially(situation, order, verdict)))
      return [];
    return { order: order.type, to: targetOf(order), rule, reason, text: formatOrder(order, situation) };
  });
  return {
    ...unitOf(piece),
    moves: targets('move'),
    byConvoy: targets('move', true),
    supports: targets('support'),
    convoys: targets('convoy'),
    retreats: targets('retreat'),
    transforms: legal.flatMap((order) => (order.type === 'hold' ? (order.transforms ?? []) : [])),
    blocked,
  };
}

/** Every legal order. In a retreat phase, each unit's retreats are those it would have if dislodged. */
export function listOrders(situation: Situation): OrdersReport {
  const { phase, variant } = situation;
  const builders = phase.phase === 'adjustment' ? variant.powers : [];
  return {
    phase: formatPhase(phase),
    units: [...situation.pieces, ...situation.dislodged].map((piece) => reportUnit(situation, piece)),
    builds: builders.flatMap(({ name }) => buildOptions(situation, name).legal.map(({ unit }) => unit)),
  };
}

export interface WhyReport {
  /** The order as it was understood. */
  readonly order: string;
  readonly legal: boolean;
  readonly reason: string | null;
  readonly rule: string | null;
  readonly explanation: Explanation;
  /** What else to know of a legal order, or what an illegal one may have been meant for. */
  readonly notes: readonly string[];
}

/** Judges a typed order. Throws a `NotationError` if it cannot be read. */
export function explainOrder(situation: Situation, text: string, all = false): WhyReport {
  const order = parseOrder(text, situation);
  const asked = order.type === 'waive' ? situation : supposingDislodged(situation, order.unit.at);
  const verdict = judge(asked, order, { all });
  const notes = verdict.legal
    ? remarksOn(asked, order)
    : [didYouMean(rereadings(text, order, asked))].filter(Boolean);
  return {
    order: formatOrder(asMeant(asked, order), situation),
    ...verdict,
    notes: [...notes, ...choicesBehind(asked, order)],
  };
}
