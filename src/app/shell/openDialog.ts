import { create } from 'zustand';

export type DialogName = 'share' | 'export' | 'saved';

/** Which of the header's dialogs is open. */
export const useDialog = create<{ open: DialogName | null }>(() => ({ open: null }));

export function openDialog(open: DialogName): void {
  useDialog.setState({ open });
}

export function closeDialog(): void {
  useDialog.setState({ open: null });
}

export const SHOW_SAVED_WORK = { label: 'See saved work', run: (): void => openDialog('saved') };
