import { create } from 'zustand';
import { recall, remember } from '../webStorage.ts';

export type Theme = 'light' | 'dark';

const system = matchMedia('(prefers-color-scheme: dark)');

function chosenTheme(): Theme | null {
  const stored = recall('localStorage', 'theme');
  return stored === 'light' || stored === 'dark' ? stored : null;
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
  remember('localStorage', 'theme', theme);
}

export function followSystemTheme(): void {
  show(startingTheme());
  system.addEventListener('change', () => show(startingTheme()));
}
