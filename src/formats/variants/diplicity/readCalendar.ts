import * as v from 'valibot';
import { type Phase, USUAL_CALENDAR, fitPhase } from '../../../core/provinces/phase.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import type { InputError } from '../../InputError.ts';
import type { JsonFile } from '../../json.ts';
import { CalendarSchema } from '../rulescope/schemas.ts';
import type { Dvar } from './dvarSchema.ts';

type Step = Dvar['initialState']['phase'];

const LONGEST_ROUND = 60;

/** Follows the transitions from the start until they come round, and gives that round as a calendar. */
export function readCalendar(
  { phaseProgression: { transitions }, initialState }: Dvar,
  json: JsonFile,
): Pick<Variant, 'start' | 'calendar'> {
  const fault = (reason: string): InputError => json.faultAt(['phaseProgression'], reason);
  const moduli = [...new Set(transitions.flatMap(({ condition }) => condition?.yearMod ?? []))];
  const remainder = (year: number, modulus: number): number => ((year % modulus) + modulus) % modulus;
  const keyOf = ({ season, type, year }: Step): string =>
    [season, type, ...moduli.map((modulus) => remainder(year, modulus))].join();
  const after = ({ season, type, year }: Step): Step => {
    const { to } =
      transitions.find(
        ({ from, condition }) =>
          from.season === season &&
          from.type === type &&
          (!condition || remainder(year, condition.yearMod) === condition.yearModValue),
      ) ?? {};
    if (!to) throw fault(`No transition leads on from ${season} ${year}, ${type}.`);
    return { season: to.season, type: to.type, year: year + to.yearDelta };
  };
  const steps: Step[] = [];
  let next = initialState.phase;
  for (; !steps.some((step) => keyOf(step) === keyOf(next)); next = after(next))
    if (steps.push(next) > 2 * LONGEST_ROUND)
      throw fault(`The phases do not come round within ${LONGEST_ROUND}, which is the limit.`);
  const round = steps.slice(steps.findIndex((step) => keyOf(step) === keyOf(next)));
  const years = next.year - (round[0]?.year ?? 0);
  if (years === 0) throw fault('The phases come round without a new year.');
  const twice = [...round, ...round.map((step) => ({ ...step, year: step.year + years }))];
  // A round begins with the first movement of a year, and after an adjustment if it can.
  const openings = round
    .map((_, at) => at + 1)
    .filter((at) => twice[at]?.type === 'movement' && twice[at].year > (twice[at - 1]?.year ?? 0));
  const opening = openings.findLast((at) => twice[at - 1]?.type === 'adjustment') ?? openings[0] ?? 0;
  const phases = twice
    .slice(opening, opening + round.length)
    .map(({ season, type, year }, at, [first]): Phase => ({
      year: year - (first?.year ?? 0),
      // Here an adjustment belongs to the season that it follows, whether or not it is called winter.
      season:
        type === 'adjustment' && season === 'winter' ? (twice[opening + at - 1]?.season ?? season) : season,
      phase: type,
    }));
  const origin = asYear((twice[opening]?.year ?? 0) - (opening > 0 ? years : 0));
  const parsed = v.safeParse(CalendarSchema, { phases, years, origin });
  if (!parsed.success) throw fault(`Rulescope cannot follow this calendar. ${parsed.issues[0].message}`);
  const calendar = parsed.output;
  const { season, type: phase, year } = initialState.phase;
  const usual = years === 1 && JSON.stringify(calendar.phases) === JSON.stringify(USUAL_CALENDAR.phases);
  return {
    start: fitPhase({ year: asYear(year), season, phase }, { calendar }),
    ...(!usual && { calendar }),
  };
}

/** There is no year 0. */
const asYear = (year: number): number => year || -1;
