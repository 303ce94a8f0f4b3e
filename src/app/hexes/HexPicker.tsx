import { Dices } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { isDry } from '../../core/hexes/board.ts';
import { HEX_RULE_SETS, type Scenario } from '../../core/hexes/scenario.ts';
import { counted } from '../../core/words.ts';
import { BUNDLED_BOARDS } from '../../formats/hexes/bundledBoards.ts';
import type { ShelvedBoard } from '../../formats/hexes/session.ts';
import { notify, reportError } from '../shell/notices.ts';
import { PickerButton } from '../shell/PickerButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { GalleryCard, GallerySection } from '../ui/Gallery.tsx';
import { Thumbnail } from './art/Thumbnail.tsx';
import { GenerateDialog } from './panels/GenerateDialog.tsx';
import { fetchBundled, isBundled, removeBoard, shelve, switchTo } from './state/shelf.ts';
import { currentScenario, useHexes } from './state/store.ts';

const titleOf = (scenario: Scenario | undefined): string => scenario?.board.title || 'Untitled board';

/** `discard` names the button that drops the user's work on the board, if there is any. */
function Card(props: ShelvedBoard & { discard?: string; onDone: () => void }): ReactNode {
  const { id, scenario, discard, onDone } = props;
  const { board, pieces, rules } = scenario;
  const current = useHexes((state) => state.currentId === id);
  const open = (): void => {
    shelve(id, scenario);
    if (!current) switchTo(id);
    onDone();
  };
  const drop = (): void => {
    const bringBack = (): void => {
      removeBoard(id);
      shelve(id, scenario);
      switchTo(id);
    };
    removeBoard(id);
    onDone();
    notify('caution', `${titleOf(scenario)} was ${isBundled(id) ? 'reset' : 'closed'}.`, {
      label: 'Bring it back',
      run: bringBack,
    });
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
          aria-label={`${discard} ${titleOf(scenario)}`}
          onClick={drop}
        >
          {discard}
        </button>
      )}
    </GalleryCard>
  );
}

function Shelves({ onDone, onGenerate }: { onDone: () => void; onGenerate: () => void }): ReactNode {
  const boards = useHexes((state) => state.boards);
  const [shipped, setShipped] = useState<ShelvedBoard[]>([]);
  useEffect(() => {
    const all = BUNDLED_BOARDS.map(async ({ name }) => ({ id: name, scenario: await fetchBundled(name) }));
    Promise.all(all).then(setShipped, reportError);
  }, []);
  const own = boards.filter(({ id }) => !isBundled(id));
  const generate = (
    <Button icon={Dices} onClick={onGenerate}>
      Generate a board
    </Button>
  );
  return (
    <div className="stack">
      <GallerySection title="Bundled boards" action={generate}>
        {shipped.map(({ id, scenario: fresh }) => {
          const scenario = boards.find((entry) => entry.id === id)?.scenario ?? fresh;
          return (
            <Card
              key={id}
              id={id}
              scenario={scenario}
              discard={scenario === fresh ? undefined : 'Reset'}
              onDone={onDone}
            />
          );
        })}
      </GallerySection>
      {own.length > 0 && (
        <GallerySection title="Your boards">
          {own.map((entry) => (
            <Card key={entry.id} {...entry} discard="Close" onDone={onDone} />
          ))}
        </GallerySection>
      )}
      <p className="soft small">Open or drop a Pioneers .game file or a Rulescope board to add it here.</p>
    </div>
  );
}

export function HexPicker(): ReactNode {
  const scenario = useHexes(currentScenario);
  const [showing, setShowing] = useState<'gallery' | 'generator' | null>(null);
  const close = (): void => setShowing(null);
  return (
    <>
      <PickerButton
        name={scenario ? titleOf(scenario) : 'Boards'}
        purpose="Choose a board"
        onClick={() => setShowing('gallery')}
      />
      {showing === 'gallery' && (
        <Dialog title="Boards" wide onClose={close}>
          <Shelves onDone={close} onGenerate={() => setShowing('generator')} />
        </Dialog>
      )}
      {showing === 'generator' && scenario && <GenerateDialog scenario={scenario} onClose={close} />}
    </>
  );
}
