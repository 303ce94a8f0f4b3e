import { Suspense, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { Boundary } from './Boundary.tsx';
import { Callout } from './Callout.tsx';
import { Dialog } from './Dialog.tsx';

export type DialogType = ComponentType<{ readonly onClose: () => void }>;

const useOpen = create<{ Open: DialogType | null }>(() => ({ Open: null }));

/** For a dialog that outlives whatever opened it. It takes the place of any other. */
export function openDialog(Open: DialogType): void {
  useOpen.setState({ Open });
}

function close(): void {
  useOpen.setState({ Open: null });
}

/** What stands in for a dialog that crashed, or could not be loaded. */
function failedDialog(_retry: () => void, message: string): ReactNode {
  return (
    <Dialog title="That could not be opened" onClose={close}>
      <Callout tone="no" role="alert">
        {message}
      </Callout>
    </Dialog>
  );
}

export function OpenDialog(): ReactNode {
  const { Open } = useOpen();
  return (
    Open && (
      <Boundary part="dialog" fallback={failedDialog}>
        <Suspense>
          <Open onClose={close} />
        </Suspense>
      </Boundary>
    )
  );
}
