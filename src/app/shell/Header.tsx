import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { OpenFiles } from './OpenFiles.tsx';
import { useBoard } from './route.ts';
import { chooseTheme, useTheme } from './theme.ts';

/** `picker` is the open board's own control for choosing a variant or scenario. */
export function Header({ picker }: { readonly picker: ReactNode }): ReactNode {
  const board = useBoard();
  const dark = useTheme((state) => state.theme === 'dark');
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={26} height={26} />
        <span>Rulescope</span>
      </h1>
      <nav className="choice" aria-label="Boards">
        <a href="#/provinces" aria-current={board === 'provinces' ? 'page' : undefined}>
          Provinces
        </a>
        <a href="#/hexes" aria-current={board === 'hexes' ? 'page' : undefined}>
          Hexes
        </a>
      </nav>
      <div className="header-picker">{picker}</div>
      <div className="header-actions">
        <OpenFiles />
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
