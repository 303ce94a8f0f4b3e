import { lazy, type ReactNode, Suspense } from 'react';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Boundary } from './Boundary.tsx';
import { closeDialog, useDialog } from './openDialog.ts';

const DIALOGS = {
  share: lazy(async () => ({ default: (await import('../sharing/ShareDialog.tsx')).ShareDialog })),
  export: lazy(async () => ({ default: (await import('../sharing/ExportDialog.tsx')).ExportDialog })),
  saved: lazy(async () => ({ default: (await import('../saving/SavedWorkDialog.tsx')).SavedWorkDialog })),
};

/** What stands in for a dialog that crashed, or could not be loaded. */
function failedDialog(close: () => void, message: string): ReactNode {
  return (
    <Dialog title="That could not be opened" onClose={close}>
      <Callout tone="no" role="alert">
        {message}
      </Callout>
    </Dialog>
  );
}

export function Dialogs(): ReactNode {
  const { open } = useDialog();
  if (!open) return null;
  const Open = DIALOGS[open];
  return (
    <Boundary part="dialog" fallback={(_, message) => failedDialog(closeDialog, message)}>
      <Suspense>
        <Open />
      </Suspense>
    </Boundary>
  );
}
