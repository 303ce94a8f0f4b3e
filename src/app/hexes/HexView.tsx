import type { ReactNode } from 'react';
import { HEX_TABS } from '../../formats/links/hexFields.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { Workspace } from '../ui/Workspace.tsx';
import { HexBar } from './bar/HexBar.tsx';
import { ClickResult, HexBoard } from './board/HexBoard.tsx';
import { hintFor } from './hint.ts';
import { ChainPanel } from './panels/ChainPanel.tsx';
import { EditPanel } from './panels/EditPanel.tsx';
import { HousePanel } from './panels/HousePanel.tsx';
import { OddsPanel } from './panels/OddsPanel.tsx';
import { RuleSetsPanel } from './panels/RuleSetsPanel.tsx';
import { isDrafting } from './state/draft';
import { usePointer } from './state/pointer.ts';
import { choose, useDerived, useHexes } from './state/store.ts';
import { currentTable } from './state/table.ts';
import './hexes.css';
import './panels/panels.css';

const PANELS = {
  chain: { label: 'Chain', Panel: ChainPanel },
  sets: { label: 'Rule sets', Panel: RuleSetsPanel },
  house: { label: 'House rules', Panel: HousePanel },
  odds: { label: 'Odds', Panel: OddsPanel },
  edit: { label: 'Edit', Panel: EditPanel },
};

const TABS = HEX_TABS.map((value) => ({ value, label: PANELS[value].label }));

export function HexView(): ReactNode {
  const table = useDerived(currentTable);
  const id = useHexes((state) => state.currentId);
  const tab = useHexes(({ choices }) => choices.tab);
  const drafting = useHexes(({ choices }) => isDrafting(choices));

  if (!table) return <Workspace board={null} hint="Laying out the board…" panel={null} bar={null} />;
  const { Panel } = PANELS[tab];
  const changeTab = (next: typeof tab): void => {
    usePointer.setState({ member: null, result: null, spot: null });
    choose({ tab: next });
  };
  return (
    <Workspace
      board={<HexBoard key={id} table={table} />}
      hint={
        <>
          {drafting
            ? 'The board shows where each seat would start. Your pieces wait.'
            : tab === 'edit'
              ? 'Pick a brush, then click or drag on the board.'
              : hintFor(table)}
          <ClickResult />
        </>
      }
      bar={<HexBar table={table} />}
      panel={
        <Tabs label="Hex panels" tabs={TABS} value={tab} onChange={changeTab}>
          <Panel key={id} table={table} />
        </Tabs>
      }
    />
  );
}
