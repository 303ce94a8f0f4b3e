import type { ComponentType, ReactNode } from 'react';
import { Choice } from '../ui/Choice.tsx';
import type { Topic } from '../ui/manual/topics.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { BestSpots } from './panels/BestSpots.tsx';
import { BoardFaults, FaultCount } from './panels/BoardFaults.tsx';
import { ChainPanel } from './panels/ChainPanel.tsx';
import { EditPanel } from './panels/EditPanel.tsx';
import { ExplorePanel } from './panels/ExplorePanel.tsx';
import { Fairness } from './panels/Fairness.tsx';
import { GamePanel } from './panels/GamePanel.tsx';
import { HousePanel } from './panels/HousePanel.tsx';
import { RuleSetsPanel } from './panels/RuleSetsPanel.tsx';
import { usePointer } from './state/pointer.ts';
import { choose, useHexes, type HexChoices } from './state/store.ts';
import type { Table } from './state/table.ts';

type Section = HexChoices['tab'];

const TABS = ['Explore', 'Rules', 'Game', 'Workshop'] as const;
type Tab = (typeof TABS)[number];

const SECTIONS: Readonly<
  Record<Section, { tab: Tab; label: string; topic: Topic; Panel: ComponentType<{ table: Table }> }>
> = {
  explore: { tab: 'Explore', label: 'May it go there?', topic: 'spots', Panel: ExplorePanel },
  odds: { tab: 'Explore', label: 'Best spots', topic: 'odds', Panel: BestSpots },
  chain: { tab: 'Rules', label: 'Chain', topic: 'hexChain', Panel: ChainPanel },
  house: { tab: 'Rules', label: 'House rules', topic: 'hexHouse', Panel: HousePanel },
  sets: { tab: 'Rules', label: 'Rule sets', topic: 'hexSets', Panel: RuleSetsPanel },
  game: { tab: 'Game', label: 'Scores', topic: 'hexGame', Panel: GamePanel },
  problems: { tab: 'Workshop', label: 'Problems', topic: 'hexChecks', Panel: BoardFaults },
  edit: { tab: 'Workshop', label: 'Draw', topic: 'painting', Panel: EditPanel },
  fairness: { tab: 'Workshop', label: 'Balance', topic: 'fairness', Panel: Fairness },
};

function sectionsOf(tab: Tab): Section[] {
  return (Object.keys(SECTIONS) as Section[]).filter((section) => SECTIONS[section].tab === tab);
}

/** Each tab comes back as it was left. */
const leftAt = new Map<Tab, Section>([['Workshop', 'edit']]);

function show(section: Section): void {
  const { tab: before } = useHexes.getState().choices;
  leftAt.set(SECTIONS[before].tab, before);
  usePointer.setState({ member: null, result: null, spot: null });
  choose({ tab: section });
}

export function HexTabs({ table }: { readonly table: Table }): ReactNode {
  const id = useHexes((state) => state.currentId);
  const section = useHexes(({ choices }) => choices.tab);
  const { tab, topic, Panel } = SECTIONS[section];
  const options = sectionsOf(tab).map((value) => ({
    value,
    label: (
      <>
        {SECTIONS[value].label} {value === 'problems' && <FaultCount scenario={table.scenario} />}
      </>
    ),
  }));
  return (
    <Tabs
      label="What to do"
      tabs={TABS.map((value) => ({ value, label: value }))}
      value={tab}
      topic={() => topic}
      onChange={(next) => next !== tab && show(leftAt.get(next) ?? sectionsOf(next)[0] ?? section)}
    >
      <div className="stack">
        {options.length > 1 && <Choice label={tab} options={options} value={section} onChange={show} />}
        <Panel key={id} table={table} />
      </div>
    </Tabs>
  );
}
