import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDry } from '../../core/hexes/board.ts';
import { HEX_RULE_SETS, type Scenario } from '../../core/hexes/scenario.ts';
import { counted } from '../../core/words.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { GalleryCard, GallerySection } from '../ui/Gallery.tsx';
import { work } from '../work/openWork.ts';
import { slotsOn, tellSetAside } from '../work/setAside.ts';
import { Thumbnail } from './art/Thumbnail.tsx';
import { openGenerator } from './dialogs.tsx';
import { boardSlot, scenarioAt, switchTo, titleOf } from './state/boards.ts';
import { useHexes } from './state/store.ts';

function Card(props: { id: string; scenario: Scenario; onDone: () => void }): ReactNode {
  const { id, scenario, onDone } = props;
  const { board, pieces, rules } = scenario;
  const current = useHexes((state) => state.currentId === id);
  const bundled = useHexes((state) => state.bundled.has(id));
  const discard = work.own(boardSlot(id)) && (bundled ? 'Set my changes aside' : 'Set aside');
  const open = (): void => {
    if (!current) switchTo(id);
    onDone();
  };
  const drop = (): void => {
    onDone();
    tellSetAside(`Your ${titleOf(scenario)}`, work.close(slotsOn(id)), () => switchTo(id));
  };

  return (
    <GalleryCard
      name={titleOf(scenario)}
      description={board.description}
      picture={<Thumbnail board={board} />}
      current={current}
      onChoose={open}
    >
      <span>
        {counted(pieces.players.length, 'player')} ·{' '}
        {counted(board.tiles.filter(isDry).length, 'land hex', 'land hexes')}
      </span>
      {HEX_RULE_SETS.filter(({ id: set }) => set !== 'standard' && rules.ruleSets.includes(set)).map(
        ({ title }) => (
          <span key={title} className="tag">
            {title}
          </span>
        ),
      )}
      {discard && (
        <button
          type="button"
          className="link-button hex-discard"
          aria-label={`${discard}: ${titleOf(scenario)}`}
          onClick={drop}
        >
          {discard}
        </button>
      )}
    </GalleryCard>
  );
}

export function BoardGallery({ onClose }: { readonly onClose: () => void }): ReactNode {
  const bundled = useHexes((state) => state.bundled);
  const ids = [...bundled.keys(), ...work.all('board').map(({ id }) => id), useHexes.getState().currentId];
  const cards = (shipped: boolean): ReactNode[] =>
    [...new Set(ids)].flatMap((id) => {
      const scenario = scenarioAt(id);
      return scenario && bundled.has(id) === shipped ? (
        <Card key={id} id={id} scenario={scenario} onDone={onClose} />
      ) : (
        []
      );
    });
  const own = cards(false);
  const generate = (
    <Button icon={Dices} onClick={() => openGenerator()}>
      Generate a board
    </Button>
  );
  return (
    <Dialog topic="boards" title="Boards" wide onClose={onClose}>
      <div className="stack">
        <GallerySection title="Bundled boards" action={generate}>
          {cards(true)}
        </GallerySection>
        {own.length > 0 && <GallerySection title="Your boards">{own}</GallerySection>}
        <p className="soft small">Open or drop a Pioneers .game file or a Rulescope board to add it here.</p>
      </div>
    </Dialog>
  );
}
