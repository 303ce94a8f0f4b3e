import { Archive, ImageDown, Moon, Share2, Sun } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { BoardKind } from '../../formats/links/address.ts';
import { Button } from '../ui/Button.tsx';
import { openDialog } from './openDialog.ts';
import { OpenFiles } from './OpenFiles.tsx';
import { showBoard, useBoard } from './route.ts';
import { chooseTheme, useTheme } from './theme.ts';

const ACTIONS = [
  { dialog: 'share', icon: Share2, name: 'Share' },
  { dialog: 'export', icon: ImageDown, name: 'Export' },
  { dialog: 'saved', icon: Archive, name: 'Saved work' },
] as const;

function BoardLink({ board, children }: { board: BoardKind; children: string }): ReactNode {
  const current = useBoard() === board;
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showBoard(board);
  };
  return (
    <a href={`#/${board}`} aria-current={current ? 'page' : undefined} onClick={onClick}>
      {children}
    </a>
  );
}

/** `picker` is the open board's own control for choosing a variant or scenario. */
export function Header({ picker }: { readonly picker: ReactNode }): ReactNode {
  const dark = useTheme((state) => state.theme === 'dark');
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={26} height={26} />
        <span>Rulescope</span>
      </h1>
      <nav className="choice" aria-label="Boards">
        <BoardLink board="provinces">Provinces</BoardLink>
        <BoardLink board="hexes">Hexes</BoardLink>
      </nav>
      <div className="header-picker">{picker}</div>
      <div className="header-actions">
        <OpenFiles />
        {ACTIONS.map(({ dialog, icon, name }) => (
          <Button
            key={dialog}
            icon={icon}
            tone="quiet"
            title={name}
            aria-haspopup="dialog"
            onClick={() => openDialog(dialog)}
          >
            <span className="wide-only">{name}</span>
          </Button>
        ))}
        <Button
          icon={dark ? Sun : Moon}
          label={dark ? 'Use the light theme' : 'Use the dark theme'}
          tone="quiet"
          onClick={() => chooseTheme(dark ? 'light' : 'dark')}
        />
      </div>
    </header>
  );
}
