import { lazy, type ReactNode, Suspense } from 'react';
import { create } from 'zustand';
import type { LibraryPack } from '../library.ts';
import { sceneIfAny } from '../selectors.ts';

const ExportDialog = lazy(async () => ({ default: (await import('./ExportDialog.tsx')).ExportDialog }));
const MendDialog = lazy(async () => ({ default: (await import('./MendDialog.tsx')).MendDialog }));

const useOpen = create<{ open: 'export' | LibraryPack | null }>(() => ({ open: null }));

/** Offers the pack on screen as a zip for jDip. */
export function openExportDialog(): void {
  if (sceneIfAny()) useOpen.setState({ open: 'export' });
}

/** Opens the XML of a pack that holds no readable variant, and so has no map to show. */
export function openMendDialog(pack: LibraryPack): void {
  useOpen.setState({ open: pack });
}

const close = (): void => useOpen.setState({ open: null });

export function WorkshopDialogs(): ReactNode {
  const { open } = useOpen();
  return (
    <Suspense>
      {open === 'export' ? (
        <ExportDialog onClose={close} />
      ) : (
        open && <MendDialog pack={open} onClose={close} />
      )}
    </Suspense>
  );
}
