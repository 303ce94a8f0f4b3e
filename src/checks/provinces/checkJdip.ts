import type { BlockedCrossing } from '../../core/provinces/crossings.ts';
import { listOf } from '../../core/words.ts';
import { changeBorder } from '../../formats/jdip/edit/borderEdits.ts';
import { isAccessBorder } from '../../formats/jdip/edit/exportPack.ts';
import { type ClassPrefix, prefixesIn, respellBorder } from '../../formats/jdip/edit/respell.ts';
import type { Adjacency } from '../../formats/jdip/readAdjacency.ts';
import type { FixableProblem } from '../problem.ts';
import { problemAt, someOf } from './findings.ts';
import type { Subject } from './surveyBorders.ts';

/** `prefix` is the class-name prefix that the pack uses first. */
export function checkSpelling(
  { file }: Adjacency,
  { border, element, provinces }: Pick<Subject, 'border' | 'element' | 'provinces'>,
  prefix: ClassPrefix,
): FixableProblem[] {
  const faults = border.looseSpellings
    .filter(({ attribute }) => attribute !== 'powers' && attribute !== 'openToOwnerOf')
    .map(({ attribute, written }) => `"${written}" in ${attribute}`);
  const other = prefixesIn(element).find((found) => found !== prefix);
  if (other) faults.push(`"${other}" in a pack that also uses "${prefix}"`);
  if (faults.length === 0) return [];
  const edits = respellBorder(file, element, prefix);
  const advice = listOf(edits.map(({ insert }) => `"${insert}"`));
  return [
    problemAt(file, element, ['warning', 'border/jdip-spelling'], {
      message: `jDip would refuse the border "${border.id}" for its spelling: ${listOf(faults)}. Write ${advice}.`,
      provinces,
      fixes: [{ label: 'Spell it for jDip', edits }],
    }),
  ];
}

/** Compares what a border blocks under the default rules and under the `jdip` rule set. */
export function compareWithJdip({
  adjacency,
  border,
  element,
  provinces,
  blocked,
  blockedInJdip,
}: Subject): FixableProblem[] {
  const { file } = adjacency;
  if (isAccessBorder(border)) {
    const names = (['powers', 'openToOwnerOf'] as const).filter((name) => border.conditions[name].length > 0);
    const effect = blockedInJdip.size > 0 ? 'stops every power alike' : 'stops nobody';
    const message = `jDip does not honour ${listOf(names, 'or')}, so there the border "${border.id}" ${effect}. A game master must apply it by hand.`;
    return [problemAt(file, element, ['note', 'border/jdip-ignores'], { message, provinces })];
  }
  if (blocked.size > 0 && !border.isConditional) {
    const edits = changeBorder(adjacency, border.id, { unitTypes: 'Army Fleet Wing' });
    return [
      problemAt(file, element, ['warning', 'border/jdip-differs'], {
        message: `In jDip the border "${border.id}" blocks nothing, since jDip needs a condition besides from. Add unitTypes="Army Fleet Wing".`,
        provinces,
        fixes: [{ label: 'Name every unit type', edits }],
      }),
    ];
  }
  const differences = [
    onlyIn(blocked, blockedInJdip, 'allows'),
    onlyIn(blockedInJdip, blocked, 'also blocks'),
  ].flat();
  if (differences.length === 0) return [];
  const message = `jDip treats the border "${border.id}" differently: it ${differences.join(', and ')}. Switch on the jdip rule set to see its answers.`;
  return [problemAt(file, element, ['note', 'border/jdip-differs'], { message, provinces })];
}

function onlyIn(
  these: Map<string, BlockedCrossing>,
  those: Map<string, BlockedCrossing>,
  verb: string,
): string[] {
  const rows = [...these].filter(([key]) => !those.has(key)).map(([, row]) => row);
  const orders = new Set(rows.map(({ order }) => order));
  const steps = new Set(rows.map(({ from, to }) => `from ${from.id} to ${to.id}`));
  return rows.length > 0 ? [`${verb} ${listOf([...orders])} orders ${listOf(someOf([...steps], 3))}`] : [];
}
