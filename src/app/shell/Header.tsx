import { Archive, BookOpen, ImageDown, Moon, Plus, Share2, Sun } from 'lucide-react';
import { lazy, type MouseEvent, type ReactNode } from 'react';
import type { BoardKind } from '../../formats/links/address.ts';
import { Button } from '../ui/Button.tsx';
import { openDialog, type DialogType } from '../ui/dialogs.tsx';
import { focusPanel } from '../ui/keepFocus.ts';
import { showManual } from '../ui/manual/Help.tsx';
import { chooseTheme, useTheme } from '../ui/theme.ts';
import type { BoardModule } from '../work/BoardModule.ts';
import { showBoard, useRoute } from '../work/route.ts';
import { OpenFiles } from './OpenFiles.tsx';
import { SavedWorkDialog } from './shell.ts';

const ShareDialog = lazy(async () => ({ default: (await import('./ShareDialog.tsx')).ShareDialog }));
const ExportDialog = lazy(async () => ({ default: (await import('./ExportDialog.tsx')).ExportDialog }));

function actionsOn(
  board: BoardModule | null,
): { name: string; icon: typeof Share2; Dialog: DialogType | null }[] {
  return [
    { name: 'Share', icon: Share2, Dialog: board && ((props) => <ShareDialog board={board} {...props} />) },
    {
      name: 'Export',
      icon: ImageDown,
      Dialog: board && ((props) => <ExportDialog board={board} {...props} />),
    },
    { name: 'Saved work', icon: Archive, Dialog: SavedWorkDialog },
  ];
}

function BoardTab({ board, children }: { board: BoardKind; children: string }): ReactNode {
  const current = useRoute((route) => route.board === board);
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
export function Header({ board, picker }: { board: BoardModule | null; picker: ReactNode }): ReactNode {
  const dark = useTheme((state) => state.theme === 'dark');
  return (
    <header className="header">
      <button type="button" className="button skip-link" onClick={focusPanel}>
        Skip to the panel
      </button>
      <h1>
        <img src="icon.svg" alt="" width={26} height={26} />
        <span>Rulescope</span>
      </h1>
      <nav className="choice" aria-label="Boards">
        <BoardTab board="provinces">Provinces</BoardTab>
        <BoardTab board="hexes">Hexes</BoardTab>
      </nav>
      <div className="header-picker">{picker}</div>
      <div className="header-actions">
        <Button
          icon={Plus}
          tone="quiet"
          title="New"
          aria-haspopup="dialog"
          disabled={!board}
          onClick={board?.create}
        >
          <span className="wide-only">New</span>
        </Button>
        <OpenFiles />
        {actionsOn(board).map(({ Dialog, icon, name }) => (
          <Button
            key={name}
            disabled={!Dialog}
            icon={icon}
            tone="quiet"
            title={name}
            aria-haspopup="dialog"
            onClick={() => Dialog && openDialog(Dialog)}
          >
            <span className="wide-only">{name}</span>
          </Button>
        ))}
        <Button
          icon={BookOpen}
          label="Manual"
          tone="quiet"
          className="manual-button"
          aria-haspopup="dialog"
          onClick={() => showManual('contents')}
        />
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
