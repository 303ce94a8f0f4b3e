import type { Border } from '../../core/provinces/Border.ts';
import {
  blockedAmong,
  type BlockedCrossing,
  borderCrossings,
  type Crossing,
} from '../../core/provinces/crossings.ts';
import { modifyingBorder } from '../../core/provinces/modifiers.ts';
import type { Province } from '../../core/provinces/ProvinceMap.ts';
import { unitTypesOf, type Variant } from '../../core/provinces/variant.ts';
import type { Adjacency } from '../../formats/jdip/readAdjacency.ts';
import type { XmlElement } from '../../formats/xml/xml.ts';
import { addTo } from './findings.ts';
import { Prober } from './Prober.ts';

/** All that a border does in a whole game. */
export interface Survey {
  readonly hosts: Set<Province>;
  /** Each order once, however often it is blocked. */
  readonly blocked: Map<string, BlockedCrossing>;
  readonly blockedInJdip: Map<string, BlockedCrossing>;
  /** The steps that its modifier is meant for, each with the border whose modifier counts there. */
  readonly modified: (Crossing & { readonly by: Border })[];
}

/** A border under examination. */
export interface Subject extends Survey {
  readonly adjacency: Adjacency;
  readonly variants: readonly Variant[];
  readonly border: Border;
  readonly element: XmlElement;
  /** Its hosts, and the provinces in its `from`. */
  readonly provinces: readonly string[];
}

/** Variants that share an adjacency file are taken together: a border may serve just one of them. */
export function surveyBorders(variants: readonly Variant[]): Map<Border, Survey> {
  const surveys = new Map<Border, Survey>();
  for (const variant of variants) {
    const prober = new Prober(variant);
    for (const [host, crossings] of crossingsByHost(variant)) {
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
  return { hosts: new Set(), blocked: new Map(), blockedInJdip: new Map(), modified: [] };
}

function crossingsByHost(variant: Variant): Map<Province, Crossing[]> {
  const hosts = variant.map.provinces.filter(({ borders }) => borders.length > 0);
  const byHost = new Map(hosts.map((host): [Province, Crossing[]] => [host, []]));
  const types = unitTypesOf(variant);
  for (const crossing of borderCrossings(variant.map)) {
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
    for (const rules of ['described', 'jdip'] as const) {
      for (const row of blockedAmong(prober.at(phase, rules), powers, crossings, [host])) {
        if (!host.borders.includes(row.border) || !types.includes(row.unit)) continue;
        const rows = surveys.get(row.border)?.[rules === 'jdip' ? 'blockedInJdip' : 'blocked'];
        rows?.set(`${row.order} ${row.unit} ${row.from.id} ${row.to.id}`, row);
      }
    }
  }
}
