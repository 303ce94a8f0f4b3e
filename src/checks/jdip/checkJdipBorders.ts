import { type Border, isAccessBorder } from '../../core/provinces/Border.ts';
import type { BlockedCrossing } from '../../core/provinces/crossings.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { listOf, someOf } from '../../core/words.ts';
import { changeBorder } from '../../formats/variants/jdip/edit/borderEdits.ts';
import { prefixesIn, respellBorder, type ClassPrefix } from '../../formats/variants/jdip/edit/respell.ts';
import type { Adjacency } from '../../formats/variants/jdip/readAdjacency.ts';
import type { XmlElement } from '../../formats/xml/xml.ts';
import type { FixableProblem } from '../problem.ts';
import { problemAt } from '../provinces/findings.ts';
import { Prober } from '../provinces/Prober.ts';
import { provincesOf, surveyBorders, type Survey } from '../provinces/surveyBorders.ts';

interface Examined {
  readonly adjacency: Adjacency;
  readonly border: Border;
  readonly element: XmlElement;
  readonly provinces: readonly string[];
}

/** Borders that jDip would refuse, or read in another way. `prefix` is the class-name prefix that the pack uses first. */
export function checkJdipBorders(
  adjacency: Adjacency,
  variants: readonly Variant[],
  prefix: ClassPrefix,
): FixableProblem[] {
  if (adjacency.map.borders.length === 0) return [];
  const [described, inJdip] = [provinceEngine(), provinceEngine(['jdip'])].map((engine) =>
    surveyBorders(variants.map((variant) => new Prober(variant, engine))),
  );
  return [...adjacency.borders.values()].flatMap(({ border, element }) => {
    if (!border) return [];
    const survey = described?.get(border);
    const examined = { adjacency, border, element, provinces: provincesOf(border, survey) };
    const applies = survey && survey.blocked.size + survey.modified.length > 0;
    return [
      ...checkSpelling(examined, prefix),
      ...(applies
        ? compareWithJdip(examined, survey.blocked, inJdip?.get(border)?.blocked ?? new Map())
        : []),
    ];
  });
}

function checkSpelling(
  { adjacency: { file }, border, element, provinces }: Examined,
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
function compareWithJdip(
  { adjacency, border, element, provinces }: Examined,
  blocked: Survey['blocked'],
  blockedInJdip: Survey['blocked'],
): FixableProblem[] {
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
