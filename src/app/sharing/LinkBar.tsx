import { Link, PackageOpen } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { listOf } from '../../core/words.ts';
import { type Item, slotKey } from '../../formats/saved/item.ts';
import { entryAt, type Loan, useLedger } from '../saving/ledger.ts';
import { workEvents } from '../saving/saver.ts';
import { endLoans, keepLoans } from '../saving/work.ts';
import { FileButton } from '../shell/OpenFiles.tsx';
import { currentBoard } from '../shell/route.ts';
import { Button } from '../ui/Button.tsx';
import './sharing.css';
import { views } from './views.ts';
import { useWaiting } from './waiting.ts';

/** What the link has in a slot: some work, or none. */
const WORDS: Readonly<Record<Item['kind'], readonly [string, string]>> = {
  pack: ['its pack', 'no pack'],
  edits: ['edited rules', 'the unedited rules'],
  position: ['its own position', 'the starting position'],
  game: ['its own game', 'a new game'],
  board: ['its own board', 'the board as bundled'],
};

function subscribe(listener: () => void): () => void {
  workEvents.addEventListener('change', listener);
  return () => workEvents.removeEventListener('change', listener);
}

const slotsOnScreen = (): string => views.get(currentBoard())?.slots().map(slotKey).join('\n') ?? '';

function wordsFor(loan: Loan): string {
  return WORDS[loan.kind][entryAt(loan) ? 0 : 1];
}

/** Says what a link still needs, or what it shows in place of the user's own work. */
export function LinkBar(): ReactNode {
  const waiting = useWaiting();
  const onScreen = useSyncExternalStore(subscribe, slotsOnScreen);
  const loans = useLedger((ledger) => ledger.loans).filter((loan) =>
    onScreen.split('\n').includes(slotKey(loan)),
  );
  if (waiting) {
    return (
      <section className="row link-bar waiting" aria-label="Link">
        <PackageOpen size={18} aria-hidden />
        <p className="grow" role="alert">
          {waiting.message} Open or drop the pack that it needs.
        </p>
        <FileButton>Open the pack</FileButton>
        {waiting.hasOtherVersion && <Button onClick={() => void waiting.retry(true)}>Use my version</Button>}
        <Button tone="quiet" onClick={() => useWaiting.setState(null, true)}>
          Not now
        </Button>
      </section>
    );
  }
  if (loans.length === 0) return null;
  const hidesWork = loans.some(({ own }) => own);
  return (
    <section className="row link-bar" aria-label="Link">
      <Link size={18} aria-hidden />
      <p className="grow" role="status">
        This link shows {listOf(loans.map(wordsFor))}.{' '}
        {hidesWork ? 'Your saved work is untouched.' : 'It is not saved yet.'}
      </p>
      <Button onClick={keepLoans}>Keep it</Button>
      <Button onClick={endLoans}>{hidesWork ? 'Back to my work' : 'Put it away'}</Button>
    </section>
  );
}
