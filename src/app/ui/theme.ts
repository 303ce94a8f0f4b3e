import { create } from 'zustand';
import { WebStorage } from './webStorage.ts';

export type Theme = 'light' | 'dark';

const storage = new WebStorage('localStorage');

/** The system's theme, until the user picks one. */
export const useTheme = create<{ theme: Theme }>(() => ({ theme: 'light' }));

function show(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

export function chooseTheme(theme: Theme): void {
  show(theme);
  storage.set('theme', theme);
}

export function followSystemTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const follow = (): void => {
    const chosen = storage.get('theme');
    show(chosen === 'light' || chosen === 'dark' ? chosen : system.matches ? 'dark' : 'light');
  };
  follow();
  system.addEventListener('change', follow);
}
