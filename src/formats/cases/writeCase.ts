import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import type { OrderResult } from '../../core/provinces/adjudication/results.ts';
import { buildOptions } from '../../core/provinces/legalOrders.ts';
import { type Order, placeOf, provinceIdOf } from '../../core/provinces/order.ts';
import { asMeant } from '../../core/provinces/orderWords.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { formatOrder } from '../orders/formatOrder.ts';
import { orderLine } from '../orders/parseTurn.ts';
import type { Section } from './readCaseFile.ts';
import { unitLine } from './runCase.ts';

/** The format records barred retreats as the last turn's moves, so this writes moves that bar the same ones. */
function barredRetreats(situation: Situation): string[] {
  const { map, position, variant } = situation;
  const attacks = position.dislodged.flatMap(({ at, attackedFrom, power }) => {
    if (attackedFrom === null) return [];
    const winner = situation.pieceAt(map.province(at)) ?? { power, type: 'army', at: provinceIdOf(at) };
    const unit = { power: winner.power, type: winner.type, at: attackedFrom };
    return `SUCCESS: ${unit.power}: ${formatOrder({ type: 'move', unit, to: winner.at })}`;
  });
  const standOffs = position.contested.flatMap((to) => {
    const { kind, neighbours } = map.province(to);
    return [neighbours[0], neighbours.at(-1)].map((from) => {
      const type = kind === 'sea' || from?.kind === 'sea' ? 'fleet' : 'army';
      const unit = { power: variant.powers[0]?.name ?? '', type, at: from?.id ?? to } as const;
      return `FAILURE: ${unit.power}: ${formatOrder({ type: 'move', unit, to })}  # stands for a stand-off in ${to}`;
    });
  });
  return [...attacks, ...standOffs];
}

function section(name: Section, lines: readonly string[], always = false): string[] {
  return lines.length > 0 || always ? [name, ...lines.map((line) => `\t${line}`)] : [];
}

/** To jDip, R means remove, and a build is waived in some place. */
function orderLines(
  situation: Situation,
  orders: readonly Order[],
  results: readonly OrderResult[],
): string[] {
  const builds = results.filter(({ order, status }) => order.type === 'build' && status === 'succeeded');
  const used = new Set(builds.map(({ order }) => placeOf(order)));
  return orders.map((order) => {
    if (order.type === 'retreat') return orderLine({ ...order, type: 'move' }, situation);
    if (order.type !== 'waive') return orderLine(asMeant(situation, order), situation);
    const sites = buildOptions(situation, order.power).legal.map(placeOf);
    const site = sites.find((id) => !used.has(id));
    if (site) used.add(site);
    return site ? `${order.power}: Waive ${site}` : `# ${order.power}: Waive`;
  });
}

/** A turn as a jDip case file, expecting what the orders do now. */
export function writeCase(name: string, situation: Situation, orders: readonly Order[]): string {
  return caseText(name, situation, orders, [`VARIANT_ALL ${situation.variant.name}`, '']);
}

/** A case file with one more case. jDip's runner takes only one VARIANT_ALL, so the file must be for this variant. */
export function withCase(file: string, name: string, situation: Situation, orders: readonly Order[]): string {
  return `${file.trimEnd()}\n\n${caseText(name, situation, orders, [])}`;
}

function caseText(
  name: string,
  situation: Situation,
  orders: readonly Order[],
  header: readonly string[],
): string {
  const { position, phase, engine } = situation;
  const { position: after, results } = adjudicate(situation, orders);
  const owners = Object.entries(position.owners).map(([at, power]) => unitLine({ power, type: 'army', at }));
  return [
    `# Rule sets: ${engine.ruleSets.map(({ id }) => id).join(', ')}`,
    ...header,
    `CASE ${name.replace(/[#\s]+/g, ' ').trim() || formatPhase(phase)}`,
    `PRESTATE_SETPHASE ${formatPhase(phase)}`,
    ...section('PRESTATE_SUPPLYCENTER_OWNERS', owners, true),
    ...section('PRESTATE', position.units.map(unitLine), true),
    ...section('PRESTATE_DISLODGED', position.dislodged.map(unitLine)),
    ...section('PRESTATE_RESULTS', barredRetreats(situation)),
    ...section('ORDERS', orderLines(situation, orders, results), true),
    ...section('POSTSTATE', after.units.map(unitLine), true),
    ...section('POSTSTATE_DISLODGED', after.dislodged.map(unitLine)),
    'END',
    '',
  ].join('\n');
}
