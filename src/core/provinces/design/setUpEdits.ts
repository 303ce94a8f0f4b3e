import { squash } from '../../closest.ts';
import type { CentreDocument, VariantDocument } from '../document.ts';
import { addUnit } from '../editPosition.ts';
import { provinceIdOf, type Unit } from '../order.ts';
import {
  addYears,
  calendarOf,
  fitPhase,
  formatPhase,
  PHASE_TYPES,
  USUAL_CALENDAR,
  yearIndex,
  type Calendar,
} from '../phase.ts';
import { placesFor } from '../ProvinceMap.ts';
import type { Situation } from '../Situation.ts';
import { EMPTY_POSITION } from '../variant.ts';
import { DesignError, provinceIn, type Design } from './design.ts';
import { withPowerChanged, withSeasonsInRules } from './follow.ts';

export function withDocument(design: Design, parts: Partial<VariantDocument>): Design {
  return { ...design, document: { ...design.document, ...parts } };
}

const COLOURS = {
  Red: '#c8372d',
  Blue: '#2f6fd0',
  Green: '#2f8f4a',
  Gold: '#d9a112',
  Violet: '#8d5bb5',
  Black: '#4a4541',
  Orange: '#e2701c',
  Teal: '#149a9a',
  Pink: '#d6559b',
  Brown: '#8a5a2b',
};

/** It is named after a colour that no power has yet. */
export function withNewPower(design: Design): Design {
  const { powers } = design.document;
  const channels = (colour: string): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const isLike = (a: string, b: string): boolean =>
    Math.hypot(...channels(a).map((value, at) => value - (channels(b)[at] ?? 0))) < 60;
  const free = Object.entries(COLOURS).filter(([name]) => !powers.some((power) => power.name === name));
  const [word, colour] =
    free.find(([, own]) => ![...design.colours.values()].some((other) => isLike(own, other))) ??
    free[0] ??
    [];
  let name = word ?? '';
  for (let count = powers.length + 1; name === '' || powers.some((power) => power.name === name); count++)
    name = `Power ${count}`;
  return {
    ...withDocument(design, { powers: [...powers, { name, adjective: name, aliases: [], active: true }] }),
    colours: new Map([...design.colours, ...(colour ? [[name, colour] as const] : [])]),
  };
}

export function withPowerName(design: Design, before: string, name: string): Design {
  if (!/^[^,;:]*\p{L}[^,;:]*$/u.test(name))
    throw new DesignError('A power’s name needs a letter, and cannot hold , ; or :.');
  if (design.document.powers.some((power) => power.name !== before && squash(power.name) === squash(name)))
    throw new DesignError(`There is already a power named “${name}”.`);
  return withPowerChanged(design, before, name);
}

/** The same centre again takes it away. */
export function withCentre(design: Design, centre: CentreDocument): Design {
  const { name, impassable } = provinceIn(design.document, centre.id);
  if (impassable) throw new DesignError(`${name} is impassable, so it cannot be a centre.`);
  const { centres } = design.document;
  const isThere = centres.some(
    ({ id, home, owner }) => id === centre.id && home === centre.home && owner === centre.owner,
  );
  return withDocument(design, {
    centres: [...centres.filter(({ id }) => id !== centre.id), ...(isThere ? [] : [centre])],
  });
}

/** The same unit again goes to the province's next coast, and after the last is taken away. */
export function withUnit(design: Design, situation: Situation, { power, type, at: id }: Unit): Design {
  const { units } = design.document;
  const there = units.find(({ at }) => provinceIdOf(at) === id);
  const others = units.filter((unit) => unit !== there);
  const places = placesFor(situation.map.province(id), type).map((place) => place.id);
  const at =
    there?.power === power && there.type === type ? places[places.indexOf(there.at) + 1] : (places[0] ?? id);
  if (at === undefined) return withDocument(design, { units: others });
  const edit = addUnit(situation.with({ position: { ...EMPTY_POSITION, units: others } }), {
    power,
    type,
    at,
  });
  if ('refusal' in edit) throw new DesignError(edit.refusal);
  return withDocument(design, { units: edit.position.units });
}

/** One movement of a round, with its retreats. */
export interface SeasonPlan {
  readonly season: string;
  /** Years since the round began. */
  readonly year: number;
  readonly builds: boolean;
}

export function seasonPlansOf(document: VariantDocument): SeasonPlan[] {
  const { phases } = calendarOf(document);
  return phases.flatMap(({ season, year, phase }, at) =>
    phase === 'movement' ? { season, year, builds: phases[at + 2]?.phase === 'adjustment' } : [],
  );
}

/** The game starts in the same year, and in the same place of the round. */
export function withCalendar(design: Design, plans: readonly SeasonPlan[], years: number): Design {
  const { start } = design.document;
  const [first, ...rest] = plans.flatMap(({ season: written, year: offset, builds }) =>
    PHASE_TYPES.slice(0, builds ? 3 : 2).map((phase) => ({
      year: Math.min(offset, years - 1),
      season: written.toLowerCase(),
      phase,
    })),
  );
  if (!first || plans.some(({ season }) => !/^\p{L}[\p{L} ]*$/u.test(season)))
    throw new DesignError('A season’s name is made of letters.');
  if (new Set([first, ...rest].map(formatPhase)).size <= rest.length)
    throw new DesignError('Two seasons of one year cannot share a name.');
  if (!plans.some(({ builds }) => builds))
    throw new DesignError('Some season must end with builds, or no centre would change hands.');
  const calendar: Calendar = { phases: [first, ...rest], years, origin: years > 1 ? start.year : 1 };
  const old = seasonPlansOf(design.document).map((plan) => plan.season.toLowerCase());
  const names = plans.map((plan) => plan.season.toLowerCase());
  const season = names[old.indexOf(start.season)] ?? first.season;
  const gone = old.flatMap((name, at) =>
    names.includes(name) ? [] : [[name, old.length === names.length ? (names[at] ?? null) : null] as const],
  );
  return withDocument(design, {
    ...withSeasonsInRules(design.document, new Map(gone)),
    calendar: JSON.stringify(calendar) === JSON.stringify(USUAL_CALENDAR) ? undefined : calendar,
    start: fitPhase({ ...start, season }, { calendar }),
  });
}

export function withStartYear(design: Design, year: number): Design {
  const { start, calendar } = design.document;
  const shift = yearIndex(year) - yearIndex(start.year);
  const moved =
    calendar && calendar.years > 1 ? { ...calendar, origin: addYears(calendar.origin, shift) } : calendar;
  return withDocument(design, { calendar: moved, start: fitPhase({ ...start, year }, { calendar: moved }) });
}
