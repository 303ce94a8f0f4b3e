import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { Boundary } from './Boundary.tsx';
import { Callout } from './Callout.tsx';
import { Dialog } from './Dialog.tsx';
import { showManual, useTopic } from './manual/Help.tsx';

export type DialogType = ComponentType<{ readonly onClose: () => void }>;

const useOpen = create<{ Open: DialogType | null }>(() => ({ Open: null }));

/** For a dialog that outlives whatever opened it. It takes the place of any other. */
export function openDialog(Open: DialogType): void {
  useOpen.setState({ Open });
}

export function closeDialog(): void {
  useOpen.setState({ Open: null });
}

const Manual = lazy(async () => ({ default: (await import('./manual/Manual.tsx')).Manual }));
const closeManual = (): void => showManual(null);

/** Loads a dialog, and stands in for it if that fails or it crashes. */
function Guarded({
  onClose,
  children,
}: {
  readonly onClose: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const failed = (_retry: () => void, message: string): ReactNode => (
    <Dialog title="That could not be opened" onClose={onClose}>
      <Callout tone="no" role="alert">
        {message}
      </Callout>
    </Dialog>
  );
  return (
    <Boundary part="dialog" fallback={failed}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}

export function OpenDialog(): ReactNode {
  const { Open } = useOpen();
  const topic = useTopic();
  return (
    <>
      {Open && (
        <Guarded onClose={closeDialog}>
          <Open onClose={closeDialog} />
        </Guarded>
      )}
      {topic && (
        <Guarded onClose={closeManual}>
          <Manual topic={topic} onClose={closeManual} />
        </Guarded>
      )}
    </>
  );
}
