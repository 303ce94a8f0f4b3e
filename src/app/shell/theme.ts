import { create } from 'zustand';

export type Theme = 'light' | 'dark';

const KEY = 'rulescope.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

function chosenTheme(): Theme | null {
  try {
    const stored = localStorage.getItem(KEY);
    return stored === 'light' || stored === 'dark' ? stored : null;
  } catch {
    return null;
  }
}

const startingTheme = (): Theme => chosenTheme() ?? (system.matches ? 'dark' : 'light');

/** The system's theme, until the user picks one. */
export const useTheme = create<{ theme: Theme }>(() => ({ theme: startingTheme() }));

function show(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

export function chooseTheme(theme: Theme): void {
  show(theme);
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // Without storage the choice lasts until the page is closed.
  }
}

export function followSystemTheme(): void {
  show(startingTheme());
  system.addEventListener('change', () => show(startingTheme()));
}
