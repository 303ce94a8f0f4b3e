import type { Tally } from '../centres.ts';
import { provinceIdOf, type Unit } from '../order.ts';
import { yearIndex } from '../phase.ts';
import { TAKES_CENTRE, orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import type { Position, Variant } from '../variant.ts';
import type { Capture, Ending } from './results.ts';

/** At the end of the fall, an army or a fleet takes the centre that it stands in. A wing takes none. */
export function capturesIn(situation: Situation, { units, owners }: Position): Capture[] {
  const {
    variant: { centres },
    engine,
    leeway,
  } = situation;
  const takes = (unit: Unit): boolean =>
    leeway.builtIn ||
    engine.decide(TAKES_CENTRE, orderQuestion(situation, 'hold', situation.pieceFor(unit, true)));
  const captures: Capture[] = [];
  for (const unit of units) {
    const { power, type, at } = unit;
    const centre = provinceIdOf(at);
    if (type === 'wing' || !centres.has(centre)) continue;
    const from = Object.hasOwn(owners, centre) ? (owners[centre] ?? null) : null;
    if (from !== power && takes(unit)) captures.push({ centre, from, to: power });
  }
  return captures;
}

export function withCaptures(position: Position, captures: readonly Capture[]): Position {
  if (captures.length === 0) return position;
  const owners = { ...position.owners };
  for (const { centre, to } of captures) owners[centre] = to;
  return { ...position, owners };
}

export function centresToWin({ victory, centres }: Variant): number {
  return victory.centres ?? Math.floor(centres.size / 2) + 1;
}

/** A power wins with enough centres and more than any other. The variant's time limits end the game in a draw. */
export function endingOf(
  variant: Variant,
  all: readonly Tally[],
  year: number,
  quietYears: number,
): Ending | null {
  const needed = centresToWin(variant);
  const [first, second] = all
    .filter(({ centres }) => centres >= needed)
    .sort((a, b) => b.centres - a.centres);
  if (first && first.centres !== second?.centres)
    return { kind: 'victory', power: first.power, centres: first.centres };
  const { gameLength, yearsWithoutCapture } = variant.victory;
  const draw = (kind: 'time' | 'stalemate', years: number): Ending => ({
    kind,
    years,
    survivors: all.filter(({ centres }) => centres > 0).map(({ power }) => power),
  });
  if (gameLength && yearIndex(year) - yearIndex(variant.start.year) + 1 >= gameLength)
    return draw('time', gameLength);
  return yearsWithoutCapture && quietYears >= yearsWithoutCapture ? draw('stalemate', quietYears) : null;
}
