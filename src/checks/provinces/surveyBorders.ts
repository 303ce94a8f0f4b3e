import type { Border } from '../../core/provinces/Border.ts';
import {
  blockedAmong,
  borderCrossings,
  type BlockedCrossing,
  type Crossing,
} from '../../core/provinces/crossings.ts';
import { modifyingBorder } from '../../core/provinces/modifiers.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import type { Province } from '../../core/provinces/ProvinceMap.ts';
import { unitTypesOf } from '../../core/provinces/variant.ts';
import { addTo } from './findings.ts';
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
    for (const [host, crossings] of crossingsByHost(prober)) {
      for (const border of host.borders) {
        const survey = surveys.get(border) ?? emptySurvey();
        surveys.set(border, survey);
        survey.hosts.add(host);
        if (border.modifier !== 0) surveyModifier(survey, border, host, crossings);
      }
      surveyBlocks(surveys, prober, host, crossings);
    }
  }
  return surveys;
}

function emptySurvey(): Survey {
  return { hosts: new Set(), blocked: new Map(), modified: [] };
}

function crossingsByHost(prober: Prober): Map<Province, Crossing[]> {
  const { variant, start } = prober;
  const hosts = variant.map.provinces.filter(({ borders }) => borders.length > 0);
  const byHost = new Map(hosts.map((host): [Province, Crossing[]] => [host, []]));
  const types = unitTypesOf(variant);
  const moments = start.leeway.links === 'map' ? [start] : prober.moments('', variant.map.borders);
  const crossings = new Map(
    moments.flatMap(borderCrossings).map((each) => [`${each.unit} ${each.from.id} ${each.to.id}`, each]),
  );
  for (const crossing of crossings.values()) {
    if (!types.includes(crossing.unit)) continue;
    for (const { province } of [crossing.from, crossing.to])
      if (byHost.has(province)) addTo(byHost, province, crossing);
  }
  return byHost;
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
  surveys: Map<Border, Survey>,
  prober: Prober,
  host: Province,
  crossings: readonly Crossing[],
): void {
  const powers = prober.powersFor(host.borders);
  const types = unitTypesOf(prober.variant);
  for (const phase of prober.phasesFor(host.borders)) {
    for (const row of blockedAmong(prober.at(phase), powers, crossings, [host])) {
      if (!host.borders.includes(row.border) || !types.includes(row.unit)) continue;
      surveys.get(row.border)?.blocked.set(`${row.order} ${row.unit} ${row.from.id} ${row.to.id}`, row);
    }
  }
}

/** A border's hosts, and the provinces in its `from`. */
export function provincesOf(border: Border, survey: Survey | undefined): string[] {
  return [...[...(survey?.hosts ?? [])].map(({ id }) => id), ...border.conditions.from.map(provinceIdOf)];
}
