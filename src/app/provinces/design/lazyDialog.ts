import { lazy } from 'react';
import { openDialog } from '../../ui/dialogs';

const NewDialog = lazy(async () => ({ default: (await import('./NewDialog.tsx')).NewDialog }));

export function openNewDialog(): void {
  openDialog(NewDialog);
}
