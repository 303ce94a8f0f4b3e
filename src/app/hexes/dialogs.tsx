import { lazy } from 'react';
import type { Aims } from '../../core/hexes/aims.ts';
import { openDialog } from '../ui/dialogs.tsx';
import { currentScenario } from './state/boards.ts';

const BoardGallery = lazy(async () => ({ default: (await import('./BoardGallery.tsx')).BoardGallery }));
const GenerateDialog = lazy(async () => ({
  default: (await import('./generator/GenerateDialog.tsx')).GenerateDialog,
}));
const SheetDialog = lazy(async () => ({ default: (await import('./sheet/SheetDialog.tsx')).SheetDialog }));

export function openGenerator(aims: Aims = {}, scenario = currentScenario()): void {
  if (scenario) openDialog((props) => <GenerateDialog scenario={scenario} aims={aims} {...props} />);
}

export function openSheet(): void {
  const scenario = currentScenario();
  if (scenario) openDialog((props) => <SheetDialog scenario={scenario} {...props} />);
}

export function openGallery(): void {
  openDialog(BoardGallery);
}
