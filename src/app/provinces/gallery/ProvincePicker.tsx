import type { ReactNode } from 'react';
import { PickerButton } from '../../ui/PickerButton';
import { openGallery } from '../dialogs';
import { isMade } from '../library';
import { useSceneIfAny } from '../selectors';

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
