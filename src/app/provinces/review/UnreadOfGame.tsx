import { TriangleAlert } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import type { Game, Unread } from '../../../core/provinces/gameTree.ts';
import { counted } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { reportError } from '../../ui/notices.ts';
import { useTextForm } from '../../work/useForm.ts';
import { variantSlot } from '../store.ts';
import { mendGame } from './openGame.ts';

const MOST_SHOWN = 20;

function mend(unread: Unread, text: string): void {
  try {
    mendGame(unread, text);
  } catch (error) {
    reportError(error);
  }
}

function UnreadLine({ unread }: { readonly unread: Unread }): ReactNode {
  const id = `${variantSlot('game').id}/unread/${unread.line} ${unread.text}`;
  const [typed, setTyped] = useTextForm({
    board: 'provinces',
    id,
    title: `Line ${unread.line} of a pasted game`,
  });
  const text = typed ?? unread.text;
  const setText = (next: string): void => setTyped(next === unread.text ? null : next);
  const finish = (mended: string): void => {
    setTyped(null);
    mend(unread, mended);
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    finish(text);
  };
  return (
    <li className="result" data-status="unread">
      <TriangleAlert size={16} aria-hidden />
      <form className="grow stack tight" onSubmit={submit}>
        <span className="small">
          <b>Line {unread.line}.</b> {unread.problem}
        </span>
        <input
          type="text"
          aria-label={`Line ${unread.line}`}
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <div className="row">
          <Button type="submit" disabled={text === unread.text}>
            Read it again
          </Button>
          <Button tone="quiet" onClick={() => finish('')}>
            It is no order
          </Button>
        </div>
      </form>
    </li>
  );
}

/** The lines of a paste that look like orders and could not be read, each to be mended where it stands. */
export function UnreadOfGame({ game }: { readonly game: Game }): ReactNode {
  const unread = game.pasted?.unread ?? [];
  if (unread.length === 0) return null;
  return (
    <details className="review-unread" open={unread.length < 4}>
      <summary>
        <b>{counted(unread.length, 'line')} could not be read.</b> The verdicts may be wrong without{' '}
        {unread.length > 1 ? 'them' : 'it'}.
      </summary>
      <ul className="plain-list" aria-label="Lines that could not be read">
        {unread.slice(0, MOST_SHOWN).map((each, at) => (
          <UnreadLine key={`${at} ${each.line} ${each.text}`} unread={each} />
        ))}
      </ul>
      {unread.length > MOST_SHOWN && <p className="small soft">The others follow as these are mended.</p>}
    </details>
  );
}
