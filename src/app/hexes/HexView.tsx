import { type ReactNode, useEffect } from 'react';
import { FRESH_HEX_SESSION, HEX_TABS } from '../../formats/hexes/session.ts';
import { reportError } from '../shell/notices.ts';
import { Workspace } from '../shell/Workspace.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { HexBoard } from './board/HexBoard.tsx';
import { HexBar } from './bar/HexBar.tsx';
import './hexes.css';
import { hintFor } from './hint.ts';
import { ChainPanel } from './panels/ChainPanel.tsx';
import { EditPanel } from './panels/EditPanel.tsx';
import { HousePanel } from './panels/HousePanel.tsx';
import { OddsPanel } from './panels/OddsPanel.tsx';
import './panels/panels.css';
import { RuleSetsPanel } from './panels/RuleSetsPanel.tsx';
import { usePointer } from './state/pointer.ts';
import { fetchBundled, isBundled, shelve, switchTo } from './state/shelf.ts';
import { choose, useHexes } from './state/store.ts';
import { selectTable } from './state/table.ts';

export { HexPicker } from './HexPicker.tsx';

const PANELS = {
  chain: { label: 'Chain', Panel: ChainPanel },
  sets: { label: 'Rule sets', Panel: RuleSetsPanel },
  house: { label: 'House rules', Panel: HousePanel },
  odds: { label: 'Odds', Panel: OddsPanel },
  edit: { label: 'Edit', Panel: EditPanel },
};

const TABS = HEX_TABS.map((value) => ({ value, label: PANELS[value].label }));

export function HexView(): ReactNode {
  const table = useHexes(selectTable);
  const id = useHexes((state) => state.currentId);
  const tab = useHexes(({ choices }) => choices.tab);
  const missing = table === undefined;
  useEffect(() => {
    if (!missing) return;
    if (isBundled(id)) fetchBundled(id).then((scenario) => shelve(id, scenario), reportError);
    else switchTo(FRESH_HEX_SESSION.currentId);
  }, [missing, id]);

  if (!table) return <Workspace board={null} hint="Laying out the board…" panel={null} bar={null} />;
  const { Panel } = PANELS[tab];
  const changeTab = (next: typeof tab): void => {
    usePointer.setState({ member: null, result: null, spot: null });
    choose({ tab: next });
  };
  return (
    <Workspace
      board={<HexBoard key={id} table={table} />}
      hint={tab === 'edit' ? 'Pick a brush, then click or drag on the board.' : hintFor(table)}
      bar={<HexBar table={table} />}
      panel={
        <Tabs label="Hex panels" tabs={TABS} value={tab} onChange={changeTab}>
          <Panel key={id} table={table} />
        </Tabs>
      }
    />
  );
}
