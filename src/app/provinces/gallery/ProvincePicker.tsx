import { lazy, type ReactNode, Suspense, useState } from 'react';
import { PickerButton } from '../../shell/PickerButton.tsx';
import { useSceneIfAny } from '../selectors.ts';

const VariantGallery = lazy(async () => ({ default: (await import('./VariantGallery.tsx')).VariantGallery }));

export function ProvincePicker(): ReactNode {
  const scene = useSceneIfAny();
  const [open, setOpen] = useState(false);
  return (
    <>
      <PickerButton
        name={scene?.variant.name ?? 'Variants'}
        purpose="Choose a variant"
        onClick={() => setOpen(true)}
      />
      <Suspense>{open && <VariantGallery onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
