import { Download, Ellipsis, ListOrdered, Trash2, UserMinus, UserPlus } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../../core/hexes/pieces.ts';
import { Button } from '../../ui/Button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { SaveDialog } from '../panels/SaveDialog.tsx';
import { clearPieces, setPlayerCount, toggleSetUp } from '../state/play.ts';

interface Props {
  readonly players: number;
  readonly empty: boolean;
  readonly guided: boolean;
}

/** The bar's rarer actions. On a phone they fold behind one button, and each shows its name. */
export const TableActions = memo(function TableActions({ players, empty, guided }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const thenFold = (action: () => void) => (): void => {
    action();
    setOpen(false);
  };
  return (
    <>
      <Button
        className="hex-more"
        icon={Ellipsis}
        label="More actions"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <div className="hex-actions">
        <Button
          icon={UserPlus}
          data-repeats
          label="Add a player"
          disabled={players >= MOST_PLAYERS}
          onClick={() => setPlayerCount(players + 1)}
        />
        <Button
          icon={UserMinus}
          label="Remove the last player"
          disabled={players <= FEWEST_PLAYERS}
          onClick={() => setPlayerCount(players - 1)}
        />
        <Button icon={Trash2} label="Clear the pieces" disabled={empty} onClick={thenFold(clearPieces)} />
        <Button icon={ListOrdered} aria-pressed={guided} onClick={thenFold(toggleSetUp)}>
          Guided set-up
        </Button>
        <Button icon={Download} onClick={() => openDialog(SaveDialog)}>
          Save board
        </Button>
      </div>
    </>
  );
});
