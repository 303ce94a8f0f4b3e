import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { isShuffled } from '../../../core/hexes/board.ts';
import { writeBoardJson } from '../../../formats/hexes/boardJson.ts';
import { writePioneers } from '../../../formats/hexes/writePioneers.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { openSheet } from '../dialogs.tsx';
import { currentScenario } from '../state/boards.ts';
import { useDerived } from '../state/store.ts';

export function SaveDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const scenario = useDerived(currentScenario);
  if (!scenario) return null;
  const pioneers = writePioneers(scenario);
  const name = scenario.board.title.trim() || 'board';
  return (
    <Dialog topic="hexFiles" title="Save the board" onClose={onClose}>
      <div className="stack">
        <section className="card stack">
          <p>
            <strong>Rulescope board.</strong> Holds everything: hexes, pieces, rule sets, switches and house
            rules.
          </p>
          <Button
            icon={Download}
            tone="primary"
            onClick={() => download(`${name}.json`, writeBoardJson(scenario), 'application/json')}
          >
            Save as .json
          </Button>
        </section>
        <section className="card stack">
          <p>
            <strong>Pioneers board.</strong> To play it in Pioneers.{' '}
            {pioneers.losses.length === 0 && 'Nothing on this board is lost.'}
            {isShuffled(scenario.board) && ' Its file asks Pioneers to shuffle the hexes before each game.'}
          </p>
          {pioneers.losses.length > 0 && (
            <Callout tone="caution">
              This format cannot hold all of the board.
              <ul className="hex-losses small">
                {pioneers.losses.map((loss) => (
                  <li key={loss}>{loss}</li>
                ))}
              </ul>
            </Callout>
          )}
          <Button
            icon={Download}
            onClick={() => download(`${name}.game`, pioneers.text, 'application/octet-stream')}
          >
            Save as .game
          </Button>
        </section>
        <section className="card stack">
          <p>
            <strong>On a table.</strong> The picture, the hexes, tokens and ports needed, and the special
            rules in words.
          </p>
          <Button icon={Printer} onClick={openSheet}>
            Sheet for the table
          </Button>
        </section>
      </div>
    </Dialog>
  );
}
