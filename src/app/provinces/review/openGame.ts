import { linesOf, withLine, type Unread } from '../../../core/provinces/gameTree.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { textFile, type InputFile } from '../../../formats/files.ts';
import { PASTED } from '../../../formats/games/isGame.ts';
import { withLineMended } from '../../../formats/games/mendLine.ts';
import { gameOf, readGame, type ReadGame } from '../../../formats/games/readGame.ts';
import { recognise, UnknownVariant, type Candidate } from '../../../formats/games/recognise.ts';
import { gameTextOf, type GameText } from '../../../formats/games/savedGames.ts';
import { variantNamedIn } from '../../../formats/games/splitGame.ts';
import { InputError } from '../../../formats/InputError.ts';
import { findVariant, refusalOf } from '../../../formats/variants/chooseVariant.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { notify } from '../../ui/notices.ts';
import { work } from '../../work/openWork.ts';
import { showBoard } from '../../work/route.ts';
import { tellSetAside } from '../../work/setAside.ts';
import { allPacks, contentsOf, loadOtherPacks, loadReaders, type LibraryPack } from '../library.ts';
import { loadMode } from '../modes.ts';
import { showTurn } from '../play/actions.ts';
import { currentPlay } from '../play/replay.ts';
import { setGame } from '../play/store.ts';
import { currentScene, engineOf } from '../selectors.ts';
import { choose, OWN_GAME, showVariant, variantKey, variantSlot } from '../store.ts';
import { waiting } from './waitingGame.ts';

interface Fitting extends Candidate {
  readonly pack: LibraryPack;
  readonly rules: ProvinceRules;
}

/** A variant under the user's rules for it, then under its own. */
function fittings(pack: LibraryPack, { variant, document }: OpenVariant): Fitting[] {
  const own = work.own({
    kind: 'rules',
    id: variantKey({ packId: pack.id, variantName: variant.name }),
  })?.rules;
  return [...(own ? [own] : []), document.rules].map((rules) => ({
    pack,
    rules,
    start: new Situation(variant, engineOf(rules)),
  }));
}

/** The likeliest first. A pack is read only when those before it do not fit. */
function* candidates(source: GameText): Generator<Fitting> {
  const { pack: shown, entry } = currentScene();
  const packs = allPacks();
  const named = (name: string | undefined, among: readonly LibraryPack[]): Fitting[] =>
    among.flatMap((pack) => {
      const found = name === undefined ? undefined : findVariant(contentsOf(pack).variants, name);
      return found ? fittings(pack, found) : [];
    });
  const [bundled, own] = [packs.filter((pack) => pack.bundled), packs.filter((pack) => !pack.bundled)];
  yield* named(variantNamedIn(source), [shown, ...bundled]);
  if (!shown.bundled) yield* fittings(shown, entry);
  yield* named('Standard', bundled);
  for (const pack of [...own.toReversed(), ...bundled])
    for (const each of contentsOf(pack).variants) if (!refusalOf(each)) yield* fittings(pack, each);
}

function take({ pack, start: { variant }, rules }: Fitting, read: ReadGame): void {
  const game = gameOf(read, rules);
  if (!game) return;
  showVariant(pack.id, variant);
  const slot = variantSlot('game');
  work.uncover();
  const aside = work.replace([[slot, { ...slot, game }]]);
  const latest =
    read.turns.findLast(
      ({ situation, orders }) => situation.phase.phase === 'movement' && orders.length > 0,
    ) ?? read.turns.at(-1);
  choose({ tab: 'play', phase: latest?.situation.phase });
  showBoard('provinces');
  tellSetAside(`Your earlier game of ${variant.name}`, aside, () => {
    showVariant(pack.id, variant);
    choose({ tab: 'play' });
    showTurn(-1);
  });
}

/** Shows a real game in the Game tab, at its last movement. */
export async function openGame(file: InputFile): Promise<void> {
  waiting.game = null;
  const source = gameTextOf(file);
  await Promise.all([loadOtherPacks(), loadReaders(), loadMode('play')]);
  try {
    const { candidate, game } = recognise(source, candidates(source));
    take(candidate, game);
  } catch (error) {
    if (!(error instanceof UnknownVariant)) throw error;
    waiting.game = file;
    throw new InputError(error.place, `${error.reason} The game waits for them until this page is reloaded.`);
  }
}

function sourceOf(text: string): GameText {
  return gameTextOf(textFile(PASTED, text));
}

/** Reads the game on screen again, from mended text. The lines that the user has played stay. */
export function mendGame(unread: Unread, mended: string): void {
  const { game, index } = currentPlay();
  const text = withLineMended(game.pasted?.text ?? '', unread, mended);
  const read = gameOf(
    readGame(sourceOf(text), new Situation(currentScene().entry.variant, engineOf(game.rules))),
    game.rules,
  );
  if (!read) return notify('no', 'That would leave the game without any order.');
  const played = linesOf(game).filter((line) => line.some((turn) => !turn.record && turn.text !== ''));
  setGame(played.reduce((whole, line) => withLine(whole, line).game, read));
  choose(OWN_GAME);
  showTurn(Math.min(index, currentPlay().turns.length - 1));
}

/** Reads the game on screen as one of another variant. This reading of it stays where it is. */
export function readAs(pack: LibraryPack, entry: OpenVariant): void {
  const source = sourceOf(currentPlay().game.pasted?.text ?? '');
  const { candidate, game } = recognise(source, fittings(pack, entry));
  take(candidate, game);
}
