import type { Border } from '../../core/provinces/Border.ts';
import { formatYear } from '../../core/provinces/phase.ts';
import type { ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { phaseFor } from '../../core/provinces/rules/units.ts';
import { unitTypesOf, type Variant } from '../../core/provinces/variant.ts';
import { listOf, signed, someOf } from '../../core/words.ts';
import type { Subject } from '../../formats/variants/VariantFormat.ts';
import { finding, named, type Finding, type VariantFix } from './findings.ts';
import { Prober } from './Prober.ts';
import { provincesOf, surveyBorders, type Survey } from './surveyBorders.ts';

/** A border under examination. */
interface Examined extends Survey {
  readonly map: ProvinceMap;
  readonly variants: readonly Variant[];
  readonly border: Border;
  readonly provinces: readonly string[];
}

/** `probers` are those of the variants on this map. A border that works under the default rules is not idle. */
export function checkBorders(map: ProvinceMap, probers: readonly Prober[]): Finding[] {
  if (probers.length === 0 || map.borders.length === 0) return [];
  const variants = probers.map(({ variant }) => variant);
  const plain = provinceEngine();
  const isPlain = ({ start, engine }: Prober): boolean =>
    start.leeway.builtIn && engine.ruleSets.every((set) => plain.ruleSets.includes(set));
  const surveys = surveyBorders(
    probers.flatMap((prober) => (isPlain(prober) ? prober : [prober, new Prober(prober.variant, plain)])),
  );
  return map.borders.flatMap((border) => {
    const survey = surveys.get(border);
    if (!survey) return unused(border);
    const subject = { ...survey, map, variants, border, provinces: provincesOf(border, survey) };
    return [...checkAccess(subject), ...checkEffect(subject), ...hiddenModifier(subject)];
  });
}

const about = ({ id }: Border): Subject => ({ kind: 'border', id });
const removal = ({ id }: Border): VariantFix => ({
  label: 'Remove the border',
  edits: [{ kind: 'removeBorder', id }],
});

function unused(border: Border): Finding {
  return finding(about(border), ['warning', 'border/unused'], {
    message: `The border "${border.id}" is unused: no province lists it. List it on a province, or remove it.`,
    fixes: [removal(border)],
  });
}

function checkEffect(subject: Examined): Finding[] {
  const { border, provinces, blocked, modified } = subject;
  const never = (message: string, fixes: VariantFix[] = []): Finding =>
    finding(about(border), ['warning', 'border/never-applies'], { message, provinces, fixes });
  if (blocked.size === 0 && modified.length === 0) {
    return [never(`The border "${border.id}" can never apply: ${whyIdle(subject)}`, [removal(border)])];
  }

  const problems: Finding[] = [];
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
    const from = border.conditions.from.filter((id) => used.has(id)).join(' ');
    const fix: VariantFix = {
      label: `Remove ${listOf(idle)}`,
      edits: [{ kind: 'changeBorder', id: border.id, attributes: { from } }],
    };
    problems.push(
      never(`Part of the border "${border.id}" can never apply: ${noWayIn(subject, idle)}`, [fix]),
    );
  }
  const overseas = border.conditions.from.filter((id) => used.has(id) && !direct.has(id));
  if (overseas.length > 0) {
    const message = `The border "${border.id}" stops only convoyed armies from ${listOf(overseas)}, since no direct way leads from there to ${hostNames(subject)}. Correct from, unless that is meant.`;
    problems.push(finding(about(border), ['note', 'border/convoys-only'], { message, provinces }));
  }
  return problems;
}

function hostNames({ hosts }: Examined): string {
  return listOf(someOf([...hosts].map(named)), 'or');
}

function noWayIn(subject: Examined, origins: readonly string[]): string {
  const units = listOf(subject.border.conditions.unitTypes, 'or') || 'unit';
  const places = origins.map((id) => named(subject.map.location(id)));
  return `no ${units} can come to ${hostNames(subject)} from ${listOf(places, 'or')}. Correct from, or list the border on another province.`;
}

/** The chains have found that it blocks nothing. This only picks the likeliest cause to name. */
function whyIdle(subject: Examined): string {
  const { border, variants } = subject;
  const { years, orderTypes, phases, unitTypes, from, powers } = border.conditions;
  const start = Math.min(...variants.map((variant) => variant.start.year));
  if (years && typeof years === 'object' && years.last < start) {
    const game = variants.some((variant) => variant.start.year > start)
      ? 'the earliest variant on this map'
      : 'the game';
    return `its years end in ${formatYear(years.last)}, before ${game} starts in ${formatYear(start)}. Correct year.`;
  }
  const orderPhases = orderTypes.map(phaseFor);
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

function hiddenModifier({ border, modified }: Examined): Finding[] {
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
    finding(about(border), [exception ? 'note' : 'warning', 'border/hidden-modifier'], {
      message: `The ${signed(border.modifier)} of the border "${border.id}" is hidden behind the ${signed(by.modifier)} of "${by.id}" for moves into ${named(to.province)} from ${listOf(someOf([...origins].map(named)), 'or')}. Only a province's first modifier counts: reorder its borders, or narrow a from.`,
      provinces: [to.province, ...origins].map(({ id }) => id),
    }),
  ];
}

function unknownPowers({ border, variants }: Examined): string[] {
  const known = new Set(variants.flatMap(({ powers }) => powers.map(({ name }) => name.toLowerCase())));
  return border.conditions.powers.filter((name) => !known.has(name.toLowerCase()));
}

function checkAccess(subject: Examined): Finding[] {
  const { map, border, variants, provinces } = subject;
  const powers = unknownPowers(subject).map((name) =>
    finding(about(border), ['error', 'border/unknown-power'], {
      message: `The border "${border.id}" is for "${name}", which is not a power. Use the powers' names, with commas between them.`,
      provinces,
    }),
  );
  const keys = border.conditions.openToOwnerOf.filter(
    (id) => !variants.some(({ centres }) => centres.has(id)),
  );
  return powers.concat(
    keys.map((id) =>
      finding(about(border), ['warning', 'border/not-a-centre'], {
        message: `The border "${border.id}" is open to the owner of ${named(map.province(id))}, which is not a supply centre and so has no owner. Name a centre.`,
        provinces: [...provinces, id],
      }),
    ),
  );
}
