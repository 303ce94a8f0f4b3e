import { formatUnit } from '../formats/orders/formatOrder.ts';
import { listOrders, type OrdersReport, type UnitReport } from '../formats/variants/reports.ts';
import type { Command } from './command.ts';
import { readSituation } from './variants.ts';

export const orders: Command = {
  name: 'orders',
  operands: ['SOURCE'],
  flags: ['phase', 'units'],
  summary: "List each unit's legal orders, and those that a border blocks",
  run: ([name = ''], flags) => {
    const { situation, warnings } = readSituation(name, flags);
    const report = listOrders(situation);
    return { json: report, text: () => `${situation.variant.name}, ${describe(report)}`, warnings };
  },
};

function describeUnit(unit: UnitReport): string[] {
  const { moves, byConvoy, supports, convoys, retreats, transforms } = unit;
  const lists = Object.entries({
    moves,
    'by convoy': byConvoy,
    supports,
    convoys,
    retreats,
    transform: transforms,
  });
  return [
    `${unit.power}: ${formatUnit(unit)}`,
    ...lists
      .filter(([, list]) => list.length > 0)
      .map(([label, list]) => `  ${label.padEnd(10)}${list.join(' ')}`),
    ...unit.blocked.map(({ text, reason }) => `  ${'blocked'.padEnd(10)}${text}: ${reason}`),
  ];
}

function describe({ phase, units, builds }: OrdersReport): string {
  const buildLines = builds.map((unit) => `${unit.power}: may build ${formatUnit(unit)}`);
  return [phase, ...units.flatMap(describeUnit), ...buildLines].join('\n');
}
