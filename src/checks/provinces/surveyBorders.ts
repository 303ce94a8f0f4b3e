import type { Border } from '../../core/provinces/Border.ts';
import { crossingsByHost, phasesOf, blockedBy } from '../../core/provinces/borderLives.ts';
import { borderCrossings, type BlockedCrossing, type Crossing } from '../../core/provinces/crossings.ts';
import { modifyingBorder } from '../../core/provinces/modifiers.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import type { Province } from '../../core/provinces/ProvinceMap.ts';
import { unitTypesOf } from '../../core/provinces/variant.ts';
import type { Prober } from './Prober.ts';

/** All that a border does in a whole game. */
export interface Survey {
  readonly hosts: Set<Province>;
  /** Each order once, however often it is blocked. */
  readonly blocked: Map<string, BlockedCrossing>;
  /** The steps that its modifier is meant for, each with the border whose modifier counts there. */
  readonly modified: (Crossing & { readonly by: Border })[];
}

/** Variants that share a map are taken together: a border may serve just one of them. */
export function surveyBorders(probers: readonly Prober[]): Map<Border, Survey> {
  const surveys = new Map<Border, Survey>();
  for (const prober of probers) {
    for (const [host, crossings] of crossingsAround(prober)) {
      for (const border of host.borders) {
        const survey = surveys.get(border) ?? emptySurvey();
        surveys.set(border, survey);
        survey.hosts.add(host);
        if (border.modifier !== 0) surveyModifier(survey, border, host, crossings);
        surveyBlocks(survey, prober, border, [host, crossings]);
      }
    }
  }
  return surveys;
}

function emptySurvey(): Survey {
  return { hosts: new Set(), blocked: new Map(), modified: [] };
}

function crossingsAround(prober: Prober): Map<Province, Crossing[]> {
  const { variant, start } = prober;
  const types = unitTypesOf(variant);
  const moments = start.leeway.links === 'map' ? [start] : prober.moments('', variant.map.borders);
  const crossings = new Map(
    moments.flatMap(borderCrossings).map((each) => [`${each.unit} ${each.from.id} ${each.to.id}`, each]),
  );
  return crossingsByHost(
    variant.map,
    [...crossings.values()].filter(({ unit }) => types.includes(unit)),
  );
}

function surveyModifier(
  survey: Survey,
  border: Border,
  host: Province,
  crossings: readonly Crossing[],
): void {
  for (const crossing of crossings) {
    const { from, to, overseas } = crossing;
    const by =
      !overseas && to.province === host && border.appliesFrom(from.id) && modifyingBorder(from, host);
    if (by) survey.modified.push({ ...crossing, by });
  }
}

function surveyBlocks(
  survey: Survey,
  { start, variant }: Prober,
  border: Border,
  around: [Province, Crossing[]],
): void {
  const types = unitTypesOf(variant);
  for (const row of phasesOf(start, border).flatMap((phase) => blockedBy(start, border, around, phase)))
    if (types.includes(row.unit))
      survey.blocked.set(`${row.order} ${row.unit} ${row.from.id} ${row.to.id}`, row);
}

/** A border's hosts, and the provinces in its `from`. */
export function provincesOf(border: Border, survey: Survey | undefined): string[] {
  return [...[...(survey?.hosts ?? [])].map(({ id }) => id), ...border.conditions.from.map(provinceIdOf)];
}
