import type { Border } from './Border.ts';
import { modifyingBorder } from './modifiers.ts';
import type { OrderType, UnitType } from './order.ts';
import { canCarry, type Piece } from './piece.ts';
import { type Location, type Province, type ProvinceMap, standingsIn } from './ProvinceMap.ts';
import * as borders from './rules/borders.ts';
import { orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { memoWeak } from '../memo.ts';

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

/** Every step into or out of a province that has a border. */
export const borderCrossings = memoWeak((map: ProvinceMap): readonly Crossing[] => [
  ...adjacentCrossings(map),
  ...overseasCrossings(map),
]);

function adjacentCrossings(map: ProvinceMap): Crossing[] {
  const standings = map.provinces.filter(({ impassable }) => !impassable).flatMap(standingsIn);
  return standings.flatMap(({ type: unit, location: from }) =>
    from.exits[unit]
      .filter(
        ({ province }) => !province.impassable && province.borders.length + from.province.borders.length > 0,
      )
      .map((to) => ({ unit, from, to, overseas: false })),
  );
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
  if (canCarry(piece)) probes.push(['convoy', borders.ownBorders, null]);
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
  return blockedAmong(situation, powers, borderCrossings(map), map.provinces);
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
    const found: BlockedCrossing[] = [];
    for (const asked of powers) {
      const piece = situation.pieceFor({ power: asked, type: crossing.unit, at: crossing.from.id }, true);
      for (const [order, rule, other] of probes(piece)) {
        const question = orderQuestion(situation, order, piece, crossing.to, other);
        for (const { border } of borders.blockedTransits(rule, question)) {
          if (!found.some((row) => row.order === order && row.border === border))
            found.push({ ...crossing, order, border });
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

/** One power stands for all, unless some border tells them apart. */
function powersToAsk({ map, variant }: Situation): string[] {
  const names = variant.powers.map(({ name }) => name);
  const partial = map.borders.some(
    ({ conditions }) => conditions.powers.length + conditions.openToOwnerOf.length > 0,
  );
  return partial ? names : [names[0] ?? ''];
}

export function modifiedCrossings(map: ProvinceMap): ModifiedCrossing[] {
  return borderCrossings(map).flatMap((crossing) => {
    const border = crossing.overseas ? undefined : modifyingBorder(crossing.from, crossing.to.province);
    return border ? { ...crossing, border } : [];
  });
}
