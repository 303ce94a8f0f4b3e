import { addTo } from '../core/groups.ts';
import { describeBorder } from '../core/provinces/borderWords.ts';
import type { Situation } from '../core/provinces/Situation.ts';
import { signed } from '../core/words.ts';
import { listBorders, type BordersReport } from '../formats/variants/reports.ts';
import type { Command } from './command.ts';
import { readSituation } from './variants.ts';

export const borders: Command = {
  name: 'borders',
  operands: ['SOURCE'],
  flags: ['phase'],
  summary: 'List what the borders block in a phase, and their modifiers',
  run: ([name = ''], flags) => {
    const { situation, warnings } = readSituation(name, flags);
    const report = listBorders(situation);
    return { json: report, text: () => describe(situation, report), warnings };
  },
};

function wayOf({ from, to }: { readonly from: string; readonly to: string }): string {
  return from === to ? from : `${from}-${to}`;
}

function describe(
  { variant, map }: Situation,
  { phase, blocked, modifiers, houseRules }: BordersReport,
): string {
  const ruled = new Map<string, string[]>();
  for (const row of houseRules) addTo(ruled, row.rule, wayOf(row));
  const rows = [
    ...blocked.map((row) => ({ ...row, effect: `no ${row.order}` })),
    ...modifiers.map((row) => ({ ...row, effect: `strength ${signed(row.modifier)}` })),
  ];
  const sections = map.borders.flatMap((border) => {
    const steps = new Map<string, string[]>();
    for (const row of rows)
      if (row.border === border.id) addTo(steps, `${row.unit}, ${row.effect}`, wayOf(row));
    const lines = [...steps].map(([key, list]) => `  ${key}: ${list.join(' ')}`);
    return lines.length > 0 ? [`${border.id}: ${describeBorder(border, map)}`, ...lines] : [];
  });
  return [
    `${variant.name}, ${phase}`,
    ...(sections.length > 0 ? sections : ['No border blocks or modifies anything.']),
    ...[...ruled].map(([name, ways]) => `The house rule “${name}” holds on: ${ways.join(' ')}`),
  ].join('\n');
}
