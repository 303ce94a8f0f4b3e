import type { Explanation } from '../core/logic/explanation.ts';
import { explainOrder } from '../formats/variants/reports.ts';
import type { Command } from './command.ts';
import { readSituation } from './variants.ts';

export const why: Command = {
  name: 'why',
  operands: ['SOURCE', '"ORDER"'],
  flags: ['phase', 'units', 'all'],
  summary: 'Say whether an order is legal, and show the chain that decided',
  run: ([name = '', order = ''], flags) => {
    const { situation, warnings } = readSituation(name, flags);
    const report = explainOrder(situation, order, flags.all);
    const verdict = report.legal
      ? `${report.order} is legal.`
      : `${report.order} is illegal. ${report.reason}`;
    return {
      json: report,
      text: () => [verdict, ...report.notes, '', ...treeLines(report.explanation)].join('\n'),
      warnings,
    };
  },
};

function treeLines(node: Explanation, indent = ''): string[] {
  const answer = node.value === null ? '-' : node.value ? 'yes' : 'no';
  const asked = node.value !== null;
  const note = node.members.length === 0 && node.reason ? `: ${node.reason}` : '';
  return [
    `${indent}${answer.padEnd(4)}${node.title} (${node.name})${note}`,
    ...(asked ? node.members.flatMap((member) => treeLines(member, `${indent}    `)) : []),
  ];
}
