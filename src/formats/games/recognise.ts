import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { disagrees, marksFor } from '../../core/provinces/review/record.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { listOf, someOf } from '../../core/words.ts';
import { InputError, orNull } from '../InputError.ts';
import { findVariant } from '../variants/chooseVariant.ts';
import { NO_ORDERS } from './isGame';
import { readGame, type ReadGame } from './readGame.ts';
import type { GameText } from './savedGames.ts';

/** A variant that a game may be of, under the rules that it would be judged by. */
export interface Candidate {
  readonly start: Situation;
}

/** Enough for two turns of the standard board. */
const SAMPLE = 120;

function misfit({ turns, unread, surprises }: ReadGame): number {
  if (turns.every(({ orders }) => orders.length === 0)) return Infinity;
  const results = turns.flatMap((turn) =>
    adjudicate(turn.situation, turn.orders).results.map((result) => ({
      result,
      marks: marksFor(turn.record, result.order),
    })),
  );
  const wrong = results.filter(
    ({ result, marks }) => result.given && (result.status === 'illegal' || disagrees(result, marks)),
  );
  return 3 * unread.length + surprises + wrong.length;
}

/** Many lines name provinces that the variant lacks, and not just a few that are misspelt. */
function unknownIn({ turns, unread }: ReadGame): string[] {
  const names = [
    ...new Set(unread.flatMap(({ problem }) => /^There is no province "([^"]+)"/.exec(problem)?.[1] ?? [])),
  ];
  const read = turns.reduce((sum, { orders }) => sum + orders.length, 0);
  return read === 0 || (names.length > 3 && unread.length > read / 5) ? names : [];
}

/** No open variant has the provinces that a game names. */
export class UnknownVariant extends InputError {}

/** Reads a game on the variant that fits it best. Of those that fit alike, the earliest is taken, and the first that fits perfectly ends the search. */
export function recognise<Each extends Candidate>(
  source: GameText,
  candidates: Iterable<Each>,
): { candidate: Each; game: ReadGame } {
  const tried: { candidate: Each; sample: ReadGame; score: number }[] = [];
  const whole = (candidate: Each, sample: ReadGame): ReadGame =>
    source.lines.length <= SAMPLE ? sample : readGame(source, candidate.start);
  for (const candidate of candidates) {
    const sample = orNull(() => readGame(source, candidate.start, SAMPLE));
    if (!sample) continue;
    const score = misfit(sample);
    const game = score === 0 ? orNull(() => whole(candidate, sample)) : null;
    if (game?.unread.length === 0) return { candidate, game };
    tried.push({ candidate, sample, score: score + (game?.unread.length ?? 0) / 1000 });
  }
  const [best] = tried.toSorted((a, b) =>
    a.score === b.score ? a.sample.unread.length - b.sample.unread.length : a.score - b.score,
  );
  const unknown = best ? unknownIn(best.sample) : [];
  const { file } = source;
  if (best && unknown.length > 0) {
    const names = `The nearest is ${best.candidate.start.variant.name}, which lacks ${listOf(someOf(unknown, 8))}`;
    throw new UnknownVariant(
      { file },
      `No open variant fits this game. ${names}. Open the files of the variant that it is played on.`,
    );
  }
  if (!best || best.score === Infinity) {
    const [first] = best?.sample.unread ?? [];
    throw new InputError(
      { file, line: first && source.lineInFile(first.line) },
      first ? `No order could be read. ${first.problem}` : NO_ORDERS,
    );
  }
  return { candidate: best.candidate, game: whole(best.candidate, best.sample) };
}

/** The user's own variants, then Standard, then the other bundled ones. */
export function likeliestFirst<Each extends { readonly variant: Variant }>(
  own: readonly Each[],
  bundled: readonly Each[],
): Each[] {
  const standard = findVariant(bundled, 'Standard');
  return [...own, ...bundled.toSorted((a, b) => Number(b === standard) - Number(a === standard))];
}
