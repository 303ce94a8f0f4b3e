import type { ReactNode } from 'react';
import '../hexes/panels/panels.css';
import { SaveDialog } from '../hexes/panels/SaveDialog.tsx';
import { currentScenario, useHexes } from '../hexes/state/store.ts';
import { closeDialog } from '../shell/openDialog.ts';

export function SaveBoard(): ReactNode {
  const scenario = useHexes(currentScenario);
  return scenario && <SaveDialog scenario={scenario} onClose={closeDialog} />;
}
