import { Hexagon, PencilRuler, Scale } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { PLACEMENTS } from '../../../core/hexes/placements.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { rulesInWords } from '../../../core/hexes/sheet.ts';
import { Starts } from '../../ui/Starts.tsx';
import { isTouch } from '../../ui/touchWords.ts';
import { openGenerator, openGallery } from '../dialogs.tsx';
import { choose } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { ShadingChoice, SpotVerdict } from './SpotVerdict.tsx';

const STARTS = [
  { icon: Scale, label: 'Is this board fair?', run: () => choose({ tab: 'fairness' }) },
  { icon: Hexagon, label: 'Explore a board', run: openGallery },
  { icon: PencilRuler, label: 'Make a board', run: () => openGenerator() },
];

const About = memo(function About({
  board,
  rules,
  engine,
}: Pick<Scenario, 'board' | 'rules'> & Pick<Table, 'engine'>): ReactNode {
  return (
    <>
      <div className="stack tight">
        <h2>{board.title}</h2>
        <p className="soft">{board.description}</p>
      </div>
      <section className="stack tight">
        <h3>Rules of this board</h3>
        <ul className="plain-list stack tight small">
          {rulesInWords({ board, rules }, engine).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </section>
    </>
  );
});

export function ExplorePanel({ table }: { readonly table: Table }): ReactNode {
  const { board, rules } = table.scenario;
  return (
    <div className="stack">
      <SpotVerdict table={table}>
        {isTouch()
          ? 'Tap where the piece may not go, to ask why.'
          : `Point at any ${PLACEMENTS[table.placement].on} to ask why the piece may, or may not, go there.`}
      </SpotVerdict>
      <Starts game="Catan-style boards and their house rules" starts={STARTS} />
      <ShadingChoice />
      <About board={board} rules={rules} engine={table.engine} />
    </div>
  );
}
