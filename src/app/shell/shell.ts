import { createContext, lazy, use, useEffect, useState } from 'react';
import { messageOf } from '../../formats/InputError.ts';
import type { BoardKind } from '../../formats/links/address.ts';
import { openDialog } from '../ui/dialogs.tsx';
import { notify } from '../ui/notices.ts';
import type { BoardModule, Boards } from '../work/BoardModule.ts';
import type { HangGuard } from '../work/HangGuard.ts';
import type { Saver } from '../work/Saver.ts';
import { RELOAD } from './offline.ts';

/** What `createApp` hands to the shell. */
export interface Shell {
  /** Loads a board on first use. */
  readonly boards: Boards;
  readonly saver: Saver;
  readonly guard: HangGuard;
  /** Settles once saved work is back and the address has been followed. */
  readonly started: Promise<void>;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('The app has not been created.');
  return shell;
}

/** Null until the app has started and the board is loaded. Suspense would hold it back for a third of a second. */
export function useBoard(kind: BoardKind): BoardModule | null {
  const { boards, started } = useShell();
  const [loaded, setLoaded] = useState<Partial<Record<BoardKind, BoardModule>>>({});

  useEffect(() => {
    Promise.all([boards(kind), started]).then(
      ([board]) => setLoaded((before) => ({ ...before, [kind]: board })),
      (error: unknown) => notify('no', `The board could not be loaded. ${messageOf(error)}`, RELOAD),
    );
  }, [boards, started, kind]);
  return loaded[kind] ?? null;
}

export const SavedWorkDialog = lazy(async () => ({
  default: (await import('./SavedWorkDialog.tsx')).SavedWork,
}));

export const SHOW_SAVED_WORK = { label: 'See saved work', run: (): void => openDialog(SavedWorkDialog) };
