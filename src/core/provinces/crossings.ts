import { isAccessBorder, type Border } from './Border.ts';
import { carriersAmong } from './ConvoyNetwork.ts';
import { modifyingBorder } from './modifiers.ts';
import type { OrderType, UnitType } from './order.ts';
import type { Piece } from './piece.ts';
import { standingsIn, type Location, type Province, type ProvinceMap } from './ProvinceMap.ts';
import * as borders from './rules/borders.ts';
import { orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { isPassable, stepsFrom } from './steps.ts';

/** A step that some border could bear on. */
export interface Crossing {
  readonly unit: UnitType;
  readonly from: Location;
  readonly to: Location;
  /** Between two shores that do not touch, which a border names all the same. */
  readonly overseas: boolean;
}

export interface BlockedCrossing extends Crossing {
  readonly order: OrderType;
  readonly border: Border;
}

export interface ModifiedCrossing extends Crossing {
  readonly border: Border;
}

const knownCrossings = new WeakMap<ProvinceMap | Situation, readonly Crossing[]>();

/** Every step into or out of a province that has a border. Under built-in rules they depend on the map alone. */
export function borderCrossings(situation: Situation): readonly Crossing[] {
  const key = situation.leeway.builtIn ? situation.map : situation;
  const crossings = knownCrossings.get(key) ?? [
    ...adjacentCrossings(situation),
    ...overseasCrossings(situation.map),
  ];
  knownCrossings.set(key, crossings);
  return crossings;
}

function adjacentCrossings(situation: Situation): Crossing[] {
  const { map, leeway } = situation;
  const powers = leeway.builtIn ? [''] : powersToAsk(situation);
  return (map.borders.length > 0 ? map.provinces : [])
    .flatMap(standingsIn)
    .flatMap(({ type: unit, location: from }) => {
      const steps = powers.flatMap((power) => {
        const piece = situation.pieceFor({ power, type: unit, at: from.id }, true);
        return stepsFrom(situation, piece).filter(
          (to) =>
            to.province.borders.length + from.province.borders.length > 0 &&
            [from, to].every((end) => isPassable(situation, piece, end)),
        );
      });
      return [...new Set(steps)].map((to) => ({ unit, from, to, overseas: false }));
    });
}

/** The crossings that each border lies on, whatever the time, the order and the power. */
export function borderExtents(situation: Situation): ModifiedCrossing[] {
  return borderCrossings(situation).flatMap((crossing) => {
    const { from, to, unit, overseas } = crossing;
    const leaving = from.province.borders.filter((border) => border.canBlock && !overseas);
    return [...leaving, ...to.province.borders]
      .filter((border) => border.appliesTo(from.id, unit) && (!overseas || border.conditions.from.length > 0))
      .map((border) => ({ ...crossing, border }));
  });
}

function overseasCrossings(map: ProvinceMap): Crossing[] {
  const shores = map.provinces.filter(({ kind }) => kind === 'coastal');
  return shores.flatMap(({ location: to, borders: listed }) =>
    [...new Set(listed.flatMap((border) => border.conditions.from))]
      .flatMap((id) => map.find(id) ?? [])
      .filter((from) => from !== to && !from.coast && from.province.kind === 'coastal')
      .filter((from) => !from.province.neighbours.includes(to.province))
      .map((from) => ({ unit: 'army' as const, from, to, overseas: true })),
  );
}

type Probe = readonly [order: OrderType, rule: borders.BorderRule, other: Piece | null];

/** The orders that could cross here in this phase, each with the rule that finds its borders. */
function probesFor(situation: Situation, piece: Piece, { to, overseas }: Crossing): Probe[] {
  const { phase } = situation.phase;
  if (phase !== 'movement')
    return phase === 'retreat' && !overseas ? [['retreat', borders.retreatBorders, null]] : [];
  const probes: Probe[] = [['move', borders.moveBorders, null]];
  const supported = { ...piece, at: to.id, location: to, province: to.province };
  if (!overseas) probes.push(['support', borders.supportBorders, supported]);
  if (carriersAmong(situation, [piece]).length > 0) probes.push(['convoy', borders.ownBorders, null]);
  const betweenShores = piece.province.kind === 'coastal' && to.province.kind === 'coastal';
  if (piece.type === 'army' && betweenShores) probes.push(['convoy', borders.convoyBorders, piece]);
  return probes;
}

/**
 * What the borders block in the situation's phase, as if a unit of each type stood everywhere.
 * Holds and builds are listed with `to` the same as `from`. Without a power, what blocks any power is listed.
 */
export function blockedCrossings(situation: Situation, power: string | null = null): BlockedCrossing[] {
  const { map } = situation;
  const powers = power === null ? powersToAsk(situation) : [power];
  return blockedAmong(situation, powers, borderCrossings(situation), map.provinces);
}

/** The same for a part of the map: some crossings, and holds and builds in some provinces. */
export function blockedAmong(
  situation: Situation,
  powers: readonly string[],
  crossings: readonly Crossing[],
  provinces: readonly Province[],
): BlockedCrossing[] {
  const { phase } = situation;
  const blocked: BlockedCrossing[] = [];
  const probe = (crossing: Crossing, probes: (piece: Piece) => Probe[]): void => {
    const { unit, from, to, overseas } = crossing;
    const found: BlockedCrossing[] = [];
    for (const asked of powers) {
      const piece = situation.pieceFor({ power: asked, type: unit, at: from.id }, true);
      for (const [order, rule, other] of probes(piece)) {
        const question = orderQuestion(situation, order, piece, to, other);
        for (const { border } of borders.blockedTransits(rule, question)) {
          if (!found.some((row) => row.order === order && row.border === border))
            found.push({ unit, from, to, overseas, order, border });
        }
      }
    }
    blocked.push(...found);
  };
  for (const crossing of crossings) probe(crossing, (piece) => probesFor(situation, piece, crossing));
  if (phase.phase === 'retreat') return blocked;
  const order = phase.phase === 'movement' ? 'hold' : 'build';
  const places = provinces.filter(
    ({ id, borders: listed }) => listed.length > 0 && (order === 'hold' || situation.variant.centres.has(id)),
  );
  for (const { type: unit, location } of places.flatMap(standingsIn)) {
    probe({ unit, from: location, to: location, overseas: false }, () => [[order, borders.ownBorders, null]]);
  }
  return blocked;
}

/** One power stands for all, unless a rule set or one of these borders could tell them apart. */
export function powersToAsk({ map, variant, leeway }: Situation, borders = map.borders): string[] {
  const names = variant.powers.map(({ name }) => name);
  return !leeway.builtIn || borders.some(isAccessBorder) ? names : [names[0] ?? ''];
}

export function modifiedCrossings(situation: Situation): ModifiedCrossing[] {
  return borderCrossings(situation).flatMap((crossing) => {
    const border = crossing.overseas ? undefined : modifyingBorder(crossing.from, crossing.to.province);
    return border ? { ...crossing, border } : [];
  });
}
