import { lazy, Suspense, useState, type ReactNode } from 'react';
import { PickerButton } from '../../ui/PickerButton.tsx';
import { isMade } from '../library';
import { useSceneIfAny } from '../selectors.ts';

const VariantGallery = lazy(async () => ({ default: (await import('./VariantGallery.tsx')).VariantGallery }));

export function ProvincePicker(): ReactNode {
  const scene = useSceneIfAny();
  const [open, setOpen] = useState(false);
  return (
    <>
      <PickerButton
        name={`${scene?.variant.name ?? 'Variants'}${scene && scene.pack.files !== scene.pack.original && !isMade(scene.pack.id) ? ' (edited)' : ''}`}
        purpose="Choose a variant"
        onClick={() => setOpen(true)}
      />
      <Suspense>{open && <VariantGallery onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
