import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import type { Unread } from '../../core/provinces/gameTree.ts';
import { disagrees, marksFor } from '../../core/provinces/review/record.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { listOf, someOf } from '../../core/words.ts';
import { InputError } from '../InputError.ts';
import { findVariant } from '../variants/chooseVariant.ts';
import { readGame, type ReadGame } from './readGame.ts';
import type { GameText } from './savedGames.ts';

/** A variant that a game may be of, under the rules that it would be judged by. */
export interface Candidate {
  readonly start: Situation;
}

/** A game as it reads on one candidate. The lower its score, the better it fits. */
interface Reading<Each> {
  readonly candidate: Each;
  readonly game: ReadGame;
  readonly score: number;
}

/** Enough for two turns of the standard board. */
const SAMPLE = 120;
/** Dozens of variants share the standard board. */
const MOST_READINGS = 8;

function strangeNames(unread: readonly Unread[]): string[] {
  return [
    ...new Set(unread.flatMap(({ problem }) => /^There is no province "([^"]+)"/.exec(problem)?.[1] ?? [])),
  ];
}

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
  // A name that the variant lacks says more than anything else.
  return 2 * unread.length + 10 * strangeNames(unread).length + surprises + wrong.length;
}

/** Many lines name provinces that the variant lacks, and not just a few that are misspelt. */
function unknownIn({ turns, unread }: ReadGame): string[] {
  const names = strangeNames(unread);
  const read = turns.reduce((sum, { orders }) => sum + orders.length, 0);
  return read === 0 || (names.length > 3 && unread.length > read / 5) ? names : [];
}

/** No open variant has the provinces that a game names. */
export class UnknownVariant extends InputError {}

/** A less likely variant must fit clearly better, since a paste that lacks some orders fits none exactly. */
function bestOf<Each>(tried: readonly Reading<Each>[]): Reading<Each> | undefined {
  return tried.reduce<Reading<Each> | undefined>(
    (best, each) =>
      !best ||
      each.score < best.score * 0.7 ||
      (best.score === Infinity && each.game.unread.length < best.game.unread.length)
        ? each
        : best,
    undefined,
  );
}

/** Reads a game on the variant that fits it best. The candidates come likeliest first, and one that fits perfectly ends the search. */
export function recognise<Each extends Candidate>(
  source: GameText,
  candidates: Iterable<Each>,
): { candidate: Each; game: ReadGame } {
  const samples: Reading<Each>[] = [];
  const read = (candidate: Each, sample?: number): Reading<Each> => {
    const game = readGame(source, candidate.start, sample);
    // Orders fit a position that is made from them, so that counts for less than one that the game has led to.
    const isRival =
      game.hasGuessedUnits &&
      samples.some(
        (other) =>
          !other.game.hasGuessedUnits &&
          other.score < Infinity &&
          strangeNames(other.game.unread).length === 0,
      );
    return {
      candidate,
      game,
      score: misfit(game) + (isRival ? 5 + 2 * (game.turns[0]?.orders.length ?? 0) : 0),
    };
  };

  const wholes = new Map<Each, Reading<Each>>();
  for (const candidate of candidates) {
    const sample = read(candidate, SAMPLE);
    samples.push(sample);
    const isPromising =
      unknownIn(sample.game).length === 0 && samples.every(({ score }) => sample.score <= score);
    if (!isPromising || wholes.size >= MOST_READINGS) continue;
    const whole = read(candidate);
    if (whole.score === 0) return whole;
    wholes.set(candidate, whole);
  }
  const nearest = bestOf(samples);
  const lacks = nearest ? unknownIn(nearest.game) : [];
  const best =
    lacks.length > 0
      ? nearest
      : bestOf(
          samples.flatMap(
            (each) => wholes.get(each.candidate) ?? (each === nearest ? read(each.candidate) : []),
          ),
        );
  const unknown = best ? unknownIn(best.game) : [];
  const { file } = source;
  if (best && unknown.length > 0) {
    const names = `The nearest is ${best.candidate.start.variant.name}, which lacks ${listOf(someOf(unknown, 8))}`;
    throw new UnknownVariant(
      { file },
      `No open variant fits this game. ${names}. Open the files of the variant that it is played on.`,
    );
  }
  if (!best || best.score === Infinity) {
    const [first] = best?.game.unread ?? [];
    throw new InputError(
      { file, line: first && source.lineInFile(first.line) },
      first
        ? `No order could be read. ${first.problem}`
        : 'No order was found. Paste a site’s order history, or a list with lines such as "France: A par - bur".',
    );
  }
  return best;
}

/** The user's own variants, then Standard, then the other bundled ones. */
export function likeliestFirst<Each extends { readonly variant: Variant }>(
  own: readonly Each[],
  bundled: readonly Each[],
): Each[] {
  const standard = findVariant(bundled, 'Standard');
  return [...own, ...bundled.toSorted((a, b) => Number(b === standard) - Number(a === standard))];
}
