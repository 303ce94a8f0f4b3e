import type { Border } from '../../core/provinces/Border.ts';
import { formatYear } from '../../core/provinces/phase.ts';
import { unitTypesOf, type Variant } from '../../core/provinces/variant.ts';
import { listOf, signed } from '../../core/words.ts';
import { removeBorder } from '../../formats/jdip/edit/borderEdits.ts';
import type { ClassPrefix } from '../../formats/jdip/edit/respell.ts';
import { editList } from '../../formats/jdip/edit/xmlEdits.ts';
import type { Adjacency } from '../../formats/jdip/readAdjacency.ts';
import type { XmlElement } from '../../formats/xml/xml.ts';
import type { FixableProblem } from '../problem.ts';
import { checkSpelling, compareWithJdip } from './checkJdip.ts';
import { named, problemAt, someOf } from './findings.ts';
import { type Subject, surveyBorders } from './surveyBorders.ts';

export function checkBorders(
  adjacency: Adjacency,
  variants: readonly Variant[],
  prefix: ClassPrefix,
): FixableProblem[] {
  const surveys = surveyBorders(variants);
  return [...adjacency.borders.values()].flatMap(({ border, element }) => {
    if (!border) return [];
    const survey = surveys.get(border);
    const origins = border.conditions.from.map((id) => adjacency.map.province(id));
    const provinces = [...(survey?.hosts ?? []), ...origins].map(({ id }) => id);
    const spelling = checkSpelling(adjacency, { border, element, provinces }, prefix);
    if (!survey) return variants.length > 0 ? [...spelling, unused(adjacency, border, element)] : spelling;
    const subject = { ...survey, adjacency, variants, border, element, provinces };
    return [...spelling, ...checkAccess(subject), ...checkEffect(subject), ...hiddenModifier(subject)];
  });
}

function unused(adjacency: Adjacency, { id }: Border, element: XmlElement): FixableProblem {
  return problemAt(adjacency.file, element, ['warning', 'border/unused'], {
    message: `The border "${id}" is unused: no province lists it. Add borders="${id}" to a PROVINCE, or remove it.`,
    fixes: [{ label: 'Remove the border', edits: removeBorder(adjacency, id, []) }],
  });
}

function checkEffect(subject: Subject): FixableProblem[] {
  const { adjacency, border, element, provinces, blocked, modified, hosts } = subject;
  const never = (message: string, fixes: FixableProblem['fixes'] = []): FixableProblem =>
    problemAt(adjacency.file, element, ['warning', 'border/never-applies'], { message, provinces, fixes });
  if (blocked.size === 0 && modified.length === 0) {
    const edits = removeBorder(
      adjacency,
      border.id,
      [...hosts].map(({ id }) => id),
    );
    return [
      never(`The border "${border.id}" can never apply: ${whyIdle(subject)}`, [
        { label: 'Remove the border', edits },
      ]),
    ];
  }
  const problems = compareWithJdip(subject);
  if (blocked.size === 0 && border.canBlock) {
    problems.push(
      never(`The border "${border.id}" changes strength, but can never block: ${whyIdle(subject)}`),
    );
  }
  const rows = [...blocked.values(), ...modified];
  const origins = (list: typeof rows): Set<string> =>
    new Set(list.flatMap(({ from }) => [from.id, from.province.id]));
  const [used, direct] = [origins(rows), origins(rows.filter(({ overseas }) => !overseas))];
  const idle = border.conditions.from.filter((id) => !used.has(id));
  if (idle.length > 0) {
    const map = (word: string): string | null =>
      idle.includes(adjacency.names.resolve(word) ?? '') ? null : word;
    const fix = {
      label: `Remove ${listOf(idle)}`,
      edits: editList(adjacency.file, element, 'from', { map }),
    };
    problems.push(
      never(`Part of the border "${border.id}" can never apply: ${noWayIn(subject, idle)}`, [fix]),
    );
  }
  const overseas = border.conditions.from.filter((id) => used.has(id) && !direct.has(id));
  if (overseas.length > 0) {
    const message = `The border "${border.id}" stops only convoyed armies from ${listOf(overseas)}, since no direct way leads from there to ${hostNames(subject)}. Correct from, unless that is meant.`;
    problems.push(
      problemAt(adjacency.file, element, ['note', 'border/convoys-only'], { message, provinces }),
    );
  }
  return problems;
}

function hostNames({ hosts }: Subject): string {
  return listOf(someOf([...hosts].map(named)), 'or');
}

function noWayIn(subject: Subject, origins: readonly string[]): string {
  const units = listOf(subject.border.conditions.unitTypes, 'or') || 'unit';
  const places = origins.map((id) => named(subject.adjacency.map.location(id)));
  return `no ${units} can come to ${hostNames(subject)} from ${listOf(places, 'or')}. Correct from, or list the border on another province.`;
}

const PHASE_OF_ORDER: Record<string, string> = {
  retreat: 'retreat',
  disband: 'retreat',
  build: 'adjustment',
  remove: 'adjustment',
  waive: 'adjustment',
};

/** The chains have found that it blocks nothing. This only picks the likeliest cause to name. */
function whyIdle(subject: Subject): string {
  const { border, variants } = subject;
  const { years, orderTypes, phases, unitTypes, from, powers } = border.conditions;
  const start = Math.min(...variants.map((variant) => variant.start.year));
  if (years && typeof years === 'object' && years.last < start) {
    const game = variants.some((variant) => variant.start.year > start)
      ? 'the earliest variant on this map'
      : 'the game';
    return `its years end in ${formatYear(years.last)}, before ${game} starts in ${formatYear(start)}. Correct year.`;
  }
  const orderPhases = orderTypes.map((type) => PHASE_OF_ORDER[type] ?? 'movement');
  if (orderTypes.length > 0 && phases.length > 0 && !phases.some((phase) => orderPhases.includes(phase))) {
    return `${listOf(orderTypes)} orders are not given in a ${listOf(phases, 'or')} phase. Change orderTypes or phase.`;
  }
  if (unitTypes.length > 0 && !variants.flatMap(unitTypesOf).some((type) => unitTypes.includes(type))) {
    return 'this game has no wings. Change unitTypes.';
  }
  if (powers.length > 0 && unknownPowers(subject).length === powers.length)
    return 'it is for no power of this game. Correct powers.';
  if (from.length > 0) return noWayIn(subject, from);
  return `no order at ${hostNames(subject)} meets all its conditions. Loosen one, or remove the border.`;
}

function hiddenModifier({ adjacency, border, element, modified }: Subject): FixableProblem[] {
  const hidden = modified.filter(({ by }) => by !== border);
  const [first] = hidden;
  if (!first) return [];
  const { by, to } = first;
  const origins = new Set(
    hidden.filter((row) => row.to.province === to.province).map(({ from }) => from.province),
  );
  // A narrow border before a broad one is how an exception is written.
  const exception = hidden.length < modified.length && border.conditions.from.length === 0;
  return [
    problemAt(adjacency.file, element, [exception ? 'note' : 'warning', 'border/hidden-modifier'], {
      message: `The ${signed(border.modifier)} of the border "${border.id}" is hidden behind the ${signed(by.modifier)} of "${by.id}" for moves into ${named(to.province)} from ${listOf(someOf([...origins].map(named)), 'or')}. Only a province's first modifier counts: reorder its borders, or narrow a from.`,
      provinces: [to.province, ...origins].map(({ id }) => id),
    }),
  ];
}

function unknownPowers({ border, variants }: Subject): string[] {
  const known = new Set(variants.flatMap(({ powers }) => powers.map(({ name }) => name.toLowerCase())));
  return border.conditions.powers.filter((name) => !known.has(name.toLowerCase()));
}

function checkAccess(subject: Subject): FixableProblem[] {
  const { adjacency, border, element, variants, provinces } = subject;
  const powers = unknownPowers(subject).map((name) =>
    problemAt(adjacency.file, element, ['error', 'border/unknown-power'], {
      message: `The border "${border.id}" is for "${name}", which is not a power. Use the names of POWER elements, with commas between them.`,
      provinces,
    }),
  );
  const keys = border.conditions.openToOwnerOf.filter(
    (id) => !variants.some(({ centres }) => centres.has(id)),
  );
  return powers.concat(
    keys.map((id) =>
      problemAt(adjacency.file, element, ['warning', 'border/not-a-centre'], {
        message: `The border "${border.id}" is open to the owner of ${named(adjacency.map.province(id))}, which is not a supply centre and so has no owner. Name a centre.`,
        provinces: [...provinces, id],
      }),
    ),
  );
}
