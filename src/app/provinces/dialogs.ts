import { lazy } from 'react';
import { openDialog } from '../ui/dialogs.tsx';

const VariantGallery = lazy(async () => ({
  default: (await import('./gallery/VariantGallery.tsx')).VariantGallery,
}));
const NewDialog = lazy(async () => ({ default: (await import('./design/NewDialog.tsx')).NewDialog }));
const PasteDialog = lazy(async () => ({ default: (await import('./review/PasteDialog.tsx')).PasteDialog }));

export const openGallery = (): void => openDialog(VariantGallery);
export const openNewDialog = (): void => openDialog(NewDialog);
export const openPasteDialog = (): void => openDialog(PasteDialog);
