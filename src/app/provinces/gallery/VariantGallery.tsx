import { Archive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { squash } from '../../../core/closest.ts';
import { memoWeak } from '../../../core/memo.ts';
import { counted, listOf } from '../../../core/words.ts';
import { findVariant, refusalOf } from '../../../formats/variants/chooseVariant.ts';
import { IRON_ROADS } from '../../../formats/variants/ironRoads.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { GalleryCard, GallerySection } from '../../ui/Gallery.tsx';
import { reportError } from '../../ui/notices.ts';
import { WhenSeen } from '../../ui/WhenSeen.tsx';
import { useWork, work } from '../../work/openWork.ts';
import { KIND_NAMES, slotsOn, tellSetAside } from '../../work/setAside.ts';
import {
  isMade,
  allPacks,
  asOpened,
  contentsOf,
  editsSlot,
  findPack,
  loadOtherPacks,
  packItem,
  type LibraryPack,
} from '../library.ts';
import { openVariant } from '../openPacks.tsx';
import { showItem } from '../savedWork.ts';
import { useSceneIfAny } from '../selectors.ts';
import { FIRST_CHOICES } from '../store.ts';
import { Thumbnail } from './Thumbnail.tsx';
import './gallery.css';

/** With more, they stand side by side and can be searched. */
const FEW_PACKS = 12;
/** With more, as with a whole site, each is read only as it comes into sight. */
const READ_AT_ONCE = 30;

/** One of the user's packs. `children` are the cards of its variants. */
function PackSection(props: { pack: LibraryPack; onClose: () => void; children: ReactNode }): ReactNode {
  const { pack, onClose, children } = props;
  const setAside = (): void => {
    const aside = work.close(slotsOn(pack.id));
    if (aside.length < 2) return;
    // The offer to bring it back would be out of reach behind the dialog.
    onClose();
    const kinds = new Set(aside.flatMap(({ item }) => (item.kind === 'pack' ? [] : KIND_NAMES[item.kind])));
    tellSetAside(`${pack.name}, with your ${listOf([...kinds])},`, aside);
  };
  const mend = (): void => {
    onClose();
    showItem({ ...editsSlot(pack), files: [], drafts: [] });
  };
  const name = pack.files === pack.original ? pack.name : `${pack.name}, with your edits`;
  return (
    <div className="stack gallery-pack">
      <GallerySection
        title={isMade(pack.id) ? 'Made here' : name}
        action={
          <Button
            icon={Archive}
            tone="quiet"
            aria-label={`Close ${pack.name} and set it aside`}
            onClick={setAside}
          >
            Close and set aside
          </Button>
        }
      >
        {children}
      </GallerySection>
      {contentsOf(pack).broken.map((broken) => (
        <Callout key={broken.name} tone="no">
          {broken.name} could not be read. {broken.error.message}{' '}
          <button type="button" className="link-button" onClick={mend}>
            Mend it
          </button>
        </Callout>
      ))}
    </div>
  );
}

export function VariantGallery({ onClose }: { readonly onClose: () => void }): ReactNode {
  useWork(() => work.state.own);
  const packs = allPacks();
  const [wanted, setWanted] = useState('');
  const fits = (name: string): boolean => squash(name).includes(squash(wanted));
  const variantsIn = (pack: LibraryPack): OpenVariant[] =>
    contentsOf(pack).variants.filter(({ variant }) => pack.bundled || fits(pack.name) || fits(variant.name));
  const cards = (pack: LibraryPack): ReactNode[] =>
    variantsIn(pack).map((entry, at) => (
      <VariantCard
        key={`${pack.id} ${at}`}
        pack={pack}
        entry={entry}
        onChosen={onClose}
        open={() => openVariant(pack, entry)}
      />
    ));
  const own = packs.filter(({ bundled }) => !bundled).toReversed();
  const section = (pack: LibraryPack): ReactNode => (
    <PackSection key={pack.id} pack={pack} onClose={onClose}>
      {cards(pack)}
    </PackSection>
  );
  const many = own.length > FEW_PACKS;
  const isLazy = own.length > READ_AT_ONCE;
  const shown = many
    ? own
        .filter((pack) => fits(pack.name) || (!isLazy && variantsIn(pack).length > 0))
        .toSorted((a, b) => a.name.localeCompare(b.name))
    : own;
  return (
    <Dialog topic="variants" title="Variants" wide onClose={onClose}>
      <div className="stack">
        {many && (
          <input
            type="search"
            aria-label="Find a pack"
            placeholder={`Find among your ${own.length} packs`}
            value={wanted}
            onChange={({ target }) => setWanted(target.value)}
          />
        )}
        {many && shown.length === 0 && <p className="soft">None of your packs has such a name.</p>}
        {many ? (
          <div className="gallery-packs">
            {shown.map((pack) =>
              isLazy ? (
                <WhenSeen key={pack.id} height={320}>
                  {() => section(pack)}
                </WhenSeen>
              ) : (
                section(pack)
              ),
            )}
          </div>
        ) : (
          shown.map(section)
        )}
        <GallerySection title="Bundled with Rulescope">
          {packs.filter(({ bundled }) => bundled).flatMap(cards)}
          {!findPack(RAILWAYS) && <IronRoadsCard onChosen={onClose} />}
        </GallerySection>
      </div>
    </Dialog>
  );
}

const RAILWAYS = 'railways';

const asIronRoads = memoWeak((standard: OpenVariant): OpenVariant => ({
  ...standard,
  variant: { ...standard.variant, name: IRON_ROADS.name, description: IRON_ROADS.description },
  document: { ...standard.document, ...IRON_ROADS },
}));

/** Its file is large, and is fetched only once it is chosen. Until then Standard lends it the board. */
function IronRoadsCard({ onChosen }: { readonly onChosen: () => void }): ReactNode {
  const item = packItem(FIRST_CHOICES.packId);
  const europe = item && asOpened(item);
  const standard = europe && findVariant(contentsOf(europe).variants, 'Standard');
  const open = async (): Promise<void> => {
    await loadOtherPacks();
    const pack = findPack(RAILWAYS);
    if (pack) openVariant(pack);
  };
  return (
    standard && (
      <VariantCard
        pack={europe}
        entry={asIronRoads(standard)}
        onChosen={onChosen}
        open={() => void open().catch(reportError)}
      />
    )
  );
}

const MOST_NAMED = 9;

function VariantCard({
  pack,
  entry,
  onChosen,
  open,
}: {
  pack: LibraryPack;
  entry: OpenVariant;
  open: () => void;
  onChosen: () => void;
}): ReactNode {
  const { name, description, powers, map } = entry.variant;
  const current = useSceneIfAny()?.entry === entry;
  const borders = map.borders.length;
  const { houseRules } = entry.document.rules;
  return (
    <GalleryCard
      name={name}
      picture={<Thumbnail entry={entry} drawn={pack.bundled} />}
      description={description.slice(0, 400)}
      current={current}
      onChoose={() => {
        onChosen();
        if (!current) open();
      }}
    >
      <span className="gallery-powers">
        {powers.length <= MOST_NAMED && listOf(powers.map((power) => power.name))}
      </span>
      <span className="tag">{counted(powers.length, 'power')}</span>
      <span className="tag">{counted(map.provinces.length, 'province')}</span>
      {borders > 0 && <span className="tag no">{counted(borders, 'conditional border')}</span>}
      {houseRules.length > 0 && (
        <span className="tag caution">{counted(houseRules.length, 'house rule')}</span>
      )}
      {refusalOf(entry) && <span className="tag caution">Has errors</span>}
    </GalleryCard>
  );
}
