import type { ReactNode } from 'react';
import { PickerButton } from '../ui/PickerButton.tsx';
import { openGallery } from './dialogs.tsx';
import { currentScenario, titleOf } from './state/boards.ts';
import { useDerived } from './state/store.ts';

export function HexPicker(): ReactNode {
  const scenario = useDerived(currentScenario);
  return (
    <PickerButton
      name={scenario ? titleOf(scenario) : 'Boards'}
      purpose="Choose a board"
      onClick={openGallery}
    />
  );
}
