import { Compass, LinkIcon, PackageOpen } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { listOf } from '../../core/words.ts';
import { slotKey, type Kind } from '../../formats/saved/item.ts';
import { Button } from '../ui/Button.tsx';
import type { BoardLink } from '../work/BoardModule.ts';
import { useWork, work } from '../work/openWork.ts';
import { useRoute } from '../work/route.ts';
import { FileButton } from './OpenFiles.tsx';
import { SHOW_SAVED_WORK } from './shell.ts';
import './sharing.css';

/** What a link has in a slot: some work, or none. */
const WORDS: Partial<Record<Kind, readonly [string, string]>> = {
  edits: ['edited rules', 'the unedited rules'],
  rules: ['its own rules', "the variant's usual rules"],
  position: ['its own position', 'the starting position'],
  game: ['its own game', 'a new game'],
  board: ['its own board', 'the board as bundled'],
};

/** Says what a link still needs, or what is shown in place of the user's own work. */
export function LinkBar({ link }: { readonly link: BoardLink }): ReactNode {
  const waiting = useRoute((route) => route.waiting);
  const overlay = useWork(() => work.state.overlay);
  useSyncExternalStore(link.subscribe, () => link.slots().map(slotKey).join());
  const slots = link.slots().filter((slot) => work.isOverlaid(slot));

  if (waiting) {
    return (
      <section className="row link-bar waiting" aria-label="Link">
        <PackageOpen size={18} aria-hidden />
        <p className="grow" role="alert">
          {waiting.missing.message} Open or drop the pack that it needs, or bring it back if you have set it
          aside.
        </p>
        <FileButton>Open the pack</FileButton>
        <Button onClick={SHOW_SAVED_WORK.run}>{SHOW_SAVED_WORK.label}</Button>
        {waiting.missing.hasOtherVersion && (
          <Button onClick={() => void waiting.retry(true)}>Use my version</Button>
        )}
        <Button tone="quiet" onClick={() => useRoute.setState({ waiting: null })}>
          Not now
        </Button>
      </section>
    );
  }
  if (slots.length === 0) return null;
  const hidesWork = slots.some((slot) => work.own(slot));
  const ofTurn = overlay?.source === 'turn';
  const kept = slots.filter(({ kind }) => !ofTurn || kind === 'position');
  const shows = listOf(slots.flatMap((slot) => WORDS[slot.kind]?.[work.shown(slot) ? 0 : 1] ?? []));
  return (
    <section className="row link-bar" aria-label={ofTurn ? 'Turn being explored' : 'Link'}>
      {ofTurn ? <Compass size={18} aria-hidden /> : <LinkIcon size={18} aria-hidden />}
      <p className="grow" role="status">
        {ofTurn
          ? kept.length > 0
            ? 'This is a turn from the Game tab.'
            : 'These are the rules of a turn from the Game tab.'
          : `This link shows ${shows}.`}{' '}
        {hidesWork ? 'Your saved work is untouched.' : !ofTurn && 'It is not saved yet.'}
      </p>
      {kept.length > 0 && (
        <Button onClick={() => work.keep(kept)}>{ofTurn ? 'Keep as my position' : 'Keep it'}</Button>
      )}
      <Button onClick={() => work.uncover()}>{hidesWork ? 'Back to my work' : 'Put it away'}</Button>
    </section>
  );
}
