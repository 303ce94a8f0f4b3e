import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, listOf } from '../../../core/words.ts';
import { type PackVariant, refusalOf } from '../../../formats/jdip/readPack.ts';
import { discardWithUndo } from '../../saving/discardWithUndo.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { GalleryCard, GallerySection } from '../../ui/Gallery.tsx';
import { contentsOf, type LibraryPack, useLibrary } from '../library.ts';
import { openVariant } from '../openPacks.ts';
import { useSceneIfAny } from '../selectors.ts';
import './gallery.css';
import { Thumbnail } from './Thumbnail.tsx';

export function VariantGallery({ onClose }: { readonly onClose: () => void }): ReactNode {
  const packs = useLibrary((library) => library.packs);
  const cards = (pack: LibraryPack): ReactNode[] =>
    contentsOf(pack).variants.map((entry) => (
      <VariantCard key={`${pack.id} ${entry.element.start}`} pack={pack} entry={entry} onChosen={onClose} />
    ));
  return (
    <Dialog title="Variants" wide onClose={onClose}>
      <div className="stack">
        {packs
          .filter(({ bundled }) => !bundled)
          .toReversed()
          .map((pack) => (
            <div key={pack.id} className="stack">
              <GallerySection
                title={pack.name}
                action={
                  <Button
                    icon={X}
                    tone="quiet"
                    aria-label={`Close ${pack.name}`}
                    onClick={() => {
                      // The offer to undo would be out of reach behind the dialog.
                      if (discardWithUndo({ kind: 'pack', id: pack.id })) onClose();
                    }}
                  >
                    Close
                  </Button>
                }
              >
                {cards(pack)}
              </GallerySection>
              {contentsOf(pack).broken.map(({ name, error }) => (
                <Callout key={name} tone="no">
                  {name} could not be read. {error.message}
                </Callout>
              ))}
            </div>
          ))}
        <GallerySection title="Bundled with Rulescope">
          {packs.filter(({ bundled }) => bundled).flatMap(cards)}
        </GallerySection>
      </div>
    </Dialog>
  );
}

const MOST_NAMED = 9;

function VariantCard({
  pack,
  entry,
  onChosen,
}: {
  pack: LibraryPack;
  entry: PackVariant;
  onChosen: () => void;
}): ReactNode {
  const { name, description, powers, map } = entry.variant;
  const current = useSceneIfAny()?.entry === entry;
  const borders = map.borders.length;
  return (
    <GalleryCard
      name={name}
      picture={<Thumbnail entry={entry} drawn={pack.bundled} />}
      description={description.slice(0, 400)}
      current={current}
      onChoose={() => {
        onChosen();
        if (!current) openVariant(pack, entry);
      }}
    >
      <span className="gallery-powers">
        {powers.length <= MOST_NAMED && listOf(powers.map((power) => power.name))}
      </span>
      <span className="tag">{counted(powers.length, 'power')}</span>
      <span className={borders > 0 ? 'tag no' : 'tag'}>{counted(borders, 'conditional border')}</span>
      {refusalOf(entry) && <span className="tag caution">Has errors</span>}
    </GalleryCard>
  );
}
