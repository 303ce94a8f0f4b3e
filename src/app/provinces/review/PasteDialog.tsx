import { useState, type ChangeEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import { textFile } from '../../../formats/files.ts';
import { ordersSeenIn, PASTED } from '../../../formats/games/isGame.ts';
import { messageOf } from '../../../formats/InputError.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { clearNotices } from '../../ui/notices.ts';
import { useTextForm } from '../../work/useForm.ts';
import { variantSlot } from '../store.ts';
import { EXAMPLE_GAME } from './exampleGame.ts';
import { openGame } from './openGame.ts';

/** More than this in one change was pasted. */
const LONGEST_TYPED = 30;

/** A paste may hold private messages, so it is never stored. */
const usePasted = create<string | null>(() => null);

/** The field's text outlasts the dialog. What is typed outlasts a reload too. */
function useText(): [string, (text: string) => void] {
  const pasted = usePasted();
  const [typed, setTyped] = useTextForm({
    board: 'provinces',
    id: `${variantSlot('game').id}/unread/typed`,
    title: 'Orders to review',
  });
  const text = pasted ?? typed ?? '';
  const setText = (next: string): void => {
    const isPasted = next !== '' && (pasted !== null || next.length - text.length > LONGEST_TYPED);
    usePasted.setState(isPasted ? next : null, true);
    if (!isPasted) setTyped(next === '' ? null : next);
  };
  return [text, setText];
}

/** A phone can paste only into a field. With a keyboard, anywhere on the page will do. */
export function PasteDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useText();
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  const review = (game: string): void => {
    clearNotices();
    setBusy(true);
    void openGame(textFile(PASTED, game))
      .then(
        () => {
          if (game !== EXAMPLE_GAME) setText('');
          onClose();
        },
        (error: unknown) => setFault(messageOf(error)),
      )
      .finally(() => setBusy(false));
  };
  const change = ({ target: { value } }: ChangeEvent<HTMLTextAreaElement>): void => {
    setText(value);
    setFault(null);
    if (text === '' && ordersSeenIn(value) > 0) review(value);
  };
  return (
    <Dialog title="Why did my order fail?" topic="review" onClose={onClose}>
      <div className="stack">
        <p>
          Paste the game, or just the turn. On webDiplomacy or vDiplomacy, open the game’s orders, select the
          whole page and copy it. A judge’s results, a game master’s list and Backstabbr’s page source work
          too.
        </p>
        <textarea
          aria-label="Paste a game"
          data-first
          rows={7}
          spellCheck={false}
          autoCapitalize="off"
          placeholder={'Spring 1901\nFrance: A Par - Bur\nGermany: A Mun - Bur'}
          value={text}
          onChange={change}
        />
        {fault && (
          <Callout tone="no" role="alert" reveal={fault}>
            {fault}
          </Callout>
        )}
        <div className="row">
          <Button tone="primary" disabled={busy || !text.trim()} onClick={() => review(text)}>
            Review these orders
          </Button>
          <Button disabled={busy} onClick={() => review(EXAMPLE_GAME)}>
            Try an example
          </Button>
        </div>
        <p className="soft small">Nothing leaves your browser.</p>
      </div>
    </Dialog>
  );
}
