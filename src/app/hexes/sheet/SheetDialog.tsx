import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { faceUp } from '../../../core/hexes/exploring.ts';
import { layoutOf, spotAt } from '../../../core/hexes/layout.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { sheetOf } from '../../../core/hexes/sheet.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { viewBoxOf } from '../art/geometry.ts';
import { Ground } from '../art/Ground.tsx';
import { FogRings, Markers } from '../art/ScenarioArt.tsx';
import { StartArea } from '../board/Overlays.tsx';
import { PlacedPiece } from '../board/PieceLayer.tsx';
import { titleOf } from '../state/boards.ts';
import './sheet.css';

function Page({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const { board, pieces } = scenario;
  const { needs, rules } = sheetOf(scenario);
  const layout = layoutOf(faceUp(board));
  return (
    <article className="sheet">
      <h2>{titleOf(scenario)}</h2>
      <p>{board.description}</p>
      <svg viewBox={viewBoxOf(board, 14)} role="img" aria-label="The board, face up">
        <Ground layout={layout} />
        <StartArea layout={layout} />
        <FogRings board={board} />
        <Markers markers={board.markers} />
        {(['robber', 'pirate'] as const).map((kind) => {
          const spot =
            pieces[kind] &&
            !(kind === 'robber' && board.setUp?.withoutRobber) &&
            spotAt(layout, [pieces[kind]]);
          return spot && <PlacedPiece key={kind} kind={kind} spot={spot} player="" players={[]} />;
        })}
      </svg>
      <div className="sheet-needs">
        {needs.map(({ title, items }) => (
          <table key={title}>
            <caption>
              <h3>{title}</h3>
            </caption>
            <tbody>
              {items.map(([name, count]) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td>× {count}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <h3>Rules</h3>
      <ul>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </article>
  );
}

/** A dialog scrolls, and paper does not, so the printer gets a copy outside it. */
export function SheetDialog({
  scenario,
  onClose,
}: {
  readonly scenario: Scenario;
  readonly onClose: () => void;
}): ReactNode {
  return (
    <Dialog topic="scenario" title="Sheet for the table" onClose={onClose}>
      <div className="stack">
        <Button icon={Printer} tone="primary" onClick={() => print()}>
          Print, or save as PDF
        </Button>
        <Page scenario={scenario} />
      </div>
      {createPortal(
        <div className="for-print">
          <Page scenario={scenario} />
        </div>,
        document.body,
      )}
    </Dialog>
  );
}
