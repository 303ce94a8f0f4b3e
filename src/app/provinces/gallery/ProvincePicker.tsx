import type { ReactNode } from 'react';
import { PickerButton } from '../../ui/PickerButton.tsx';
import { openGallery } from '../dialogs.ts';
import { isMade } from '../library.ts';
import { useSceneIfAny } from '../selectors.ts';

export function ProvincePicker(): ReactNode {
  const scene = useSceneIfAny();
  const edited = scene && scene.pack.files !== scene.pack.original && !isMade(scene.pack.id);
  return (
    <PickerButton
      name={`${scene?.variant.name ?? 'Variants'}${edited ? ' (edited)' : ''}`}
      purpose="Choose a variant"
      onClick={openGallery}
    />
  );
}
