import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { type Order, provinceIdOf } from '../../core/provinces/order.ts';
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

/** A turn as a jDip case file, expecting what the orders do now. Such files can be joined end to end. */
export function writeCase(name: string, situation: Situation, orders: readonly Order[]): string {
  const { variant, position, phase, engine } = situation;
  const after = adjudicate(situation, orders).position;
  const owners = Object.entries(position.owners).map(([at, power]) => unitLine({ power, type: 'army', at }));
  return [
    `# Rule sets: ${engine.ruleSets.map(({ id }) => id).join(', ')}`,
    `VARIANT_ALL ${variant.name}`,
    '',
    `CASE ${name.replace(/[#\s]+/g, ' ').trim() || formatPhase(phase)}`,
    `PRESTATE_SETPHASE ${formatPhase(phase)}`,
    ...section('PRESTATE_SUPPLYCENTER_OWNERS', owners, true),
    ...section('PRESTATE', position.units.map(unitLine), true),
    ...section('PRESTATE_DISLODGED', position.dislodged.map(unitLine)),
    ...section('PRESTATE_RESULTS', barredRetreats(situation)),
    ...section(
      'ORDERS',
      orders.map((order) => orderLine(order, situation)),
      true,
    ),
    ...section('POSTSTATE', after.units.map(unitLine), true),
    ...section('POSTSTATE_DISLODGED', after.dislodged.map(unitLine)),
    'END',
    '',
  ].join('\n');
}
