import type { Cause, OrderResult } from '../../core/provinces/adjudication/results.ts';
import { canRetreat } from '../../core/provinces/adjudication/retreats.ts';
import { adjustmentDue } from '../../core/provinces/centres.ts';
import { inquiryFor } from '../../core/provinces/judge.ts';
import { buildOptions, optionsFor } from '../../core/provinces/legalOrders.ts';
import { placeOf, powerOf, provinceIdOf, type Order, type Unit } from '../../core/provinces/order.ts';
import { asMeant } from '../../core/provinces/orderWords.ts';
import type { Piece } from '../../core/provinces/piece.ts';
import { formatUnit } from '../orders/formatOrder.ts';
import { forDpjudge } from '../variants/dpjudge/writeDpjudge.ts';
import { usualStartOf } from '../variants/foreign/Outgoing.ts';
import type { Exported } from '../variants/VariantFormat.ts';
import type { PlayedTurn } from './writeGame.ts';

const PYTHON_RESULTS: Partial<Record<Cause['kind'], string>> = {
  bounced: 'bounce',
  'own-unit': 'bounce',
  cut: 'cut',
  unmatched: 'void',
  'too-many': 'void',
  'no-convoy': 'no convoy',
  'convoy-broken': 'no convoy',
  paradox: 'no convoy',
};

/** The package passes over a phase in which nobody can do anything. */
function isSkipped({ situation }: PlayedTurn): boolean {
  const { phase, dislodged, variant } = situation;
  if (phase.phase === 'movement') return false;
  if (phase.phase === 'retreat') return !dislodged.some((piece) => canRetreat(situation, piece));
  return variant.powers.every(
    ({ name }) =>
      adjustmentDue(situation, name) === 0 ||
      (adjustmentDue(situation, name) > 0 && buildOptions(situation, name).legal.length === 0),
  );
}

/** A saved game for the Python package `diplomacy`, with the names of an export of its variant to DPjudge. */
export function writePythonGame(
  source: Exported,
  turns: readonly PlayedTurn[],
): { text: string; map: string } {
  const { outgoing, words, stem } = forDpjudge(source);
  const place = (location: string): string => outgoing.place(location).toUpperCase();
  const unitText = ({ type, at }: Pick<Unit, 'type' | 'at'>): string => formatUnit({ type, at: place(at) });
  const byPower = <Value>(of: (power: string) => Value): Record<string, Value> =>
    Object.fromEntries([...words].map(([power, word]) => [word, of(power ?? '')]));
  const phases = turns
    .filter((turn, at) => !isSkipped(turn) || at === turns.length - 1)
    .map(({ situation, adjudication }) => {
      const { phase, pieces, variant, map } = situation;
      // A unit with nowhere to go is destroyed at once there, whereas a site waits for its disband.
      const dislodged = situation.dislodged.filter((piece) => canRetreat(situation, piece));
      const isThere = (order: Order): boolean =>
        phase.phase !== 'retreat' || dislodged.some(({ province }) => province.id === placeOf(order));
      const other = (from: string): string =>
        unitText(situation.pieceAt(map.province(from)) ?? { type: 'army', at: from });
      const orderText = ({ order: given, route }: OrderResult): string => {
        const order = asMeant(situation, given);
        if (order.type === 'waive') return 'WAIVE';
        const unit = unitText(order.unit);
        if ('from' in order)
          return `${unit} ${order.type === 'support' ? 'S' : 'C'} ${other(order.from)}${order.to === null ? '' : ` - ${place(provinceIdOf(order.to))}`}`;
        if (!('to' in order)) return `${unit} ${order.type.charAt(0).toUpperCase()}`;
        return `${unit} ${order.type === 'retreat' ? 'R' : '-'} ${place(inquiryFor(situation, order).question.to.id)}${route ? ' VIA' : ''}`;
      };
      // The package refuses an illegal order, and its rule for a missing removal may pick another unit.
      const results = adjudication.results.filter(
        ({ given, status, order }) =>
          (given || order.type === 'disband') && status !== 'illegal' && isThere(order),
      );
      const season =
        phase.phase === 'adjustment'
          ? 'W'
          : usualStartOf({ ...variant, start: phase })
              .season.charAt(0)
              .toUpperCase();
      const name = `${season}${phase.year}${phase.phase.charAt(0).toUpperCase()}`;
      const own = <Each extends Unit>(units: readonly Each[], power: string): Each[] =>
        units.filter((unit) => unit.power === power);
      const centres = (wanted: (id: string) => boolean): string[] =>
        [...variant.centres.keys()].filter(wanted).map(place);
      const retreats = (piece: Piece): string[] =>
        optionsFor(situation, piece).legal.flatMap((order) =>
          order.type === 'retreat' ? place(order.to) : [],
        );
      const state = {
        name,
        units: byPower((power) => [
          ...own(pieces, power).map(unitText),
          ...own(dislodged, power).map((piece) => `*${unitText(piece)}`),
        ]),
        retreats: byPower((power) =>
          Object.fromEntries(own(dislodged, power).map((piece) => [unitText(piece), retreats(piece)])),
        ),
        centers: byPower((power) => centres((id) => situation.ownerOf(id) === power)),
        homes: byPower((power) => centres((id) => variant.centres.get(id) === power)),
      };
      const verdicts = results.flatMap(({ order, cause, dislodged: out }) =>
        order.type === 'waive'
          ? []
          : [
              [
                unitText(order.unit),
                [PYTHON_RESULTS[cause.kind] ?? [], out ? 'dislodged' : []].flat(),
              ] as const,
            ],
      );
      return {
        name,
        state,
        orders: byPower((power) => results.filter(({ order }) => powerOf(order) === power).map(orderText)),
        results: Object.fromEntries(verdicts),
        messages: [],
      };
    });
  return { map: stem, text: `${JSON.stringify({ id: 'rulescope', map: stem, rules: [], phases })}\n` };
}
