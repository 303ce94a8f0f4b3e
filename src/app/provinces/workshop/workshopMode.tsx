import type { ReactNode } from 'react';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import { counted, listOf } from '../../../core/words.ts';
import type { Topic } from '../../ui/manual/topics.ts';
import { UndoRedo } from '../../work/UndoRedo.tsx';
import { pickForMap, pickForSetUp, setDesigning } from '../design/designing.ts';
import { useDesignHint } from '../design/DesignSection.tsx';
import { DRAW_LEGEND, DrawOverlay } from '../design/DrawOverlay.tsx';
import { editsSlot } from '../library.ts';
import { MapLegend } from '../map/MapLegend.tsx';
import { Ownership } from '../map/Ownership.tsx';
import { Pieces } from '../map/Pieces.tsx';
import { PlaceFacts } from '../map/PlaceFacts.tsx';
import type { Mode } from '../Mode.ts';
import { currentScene, useScene, useSituation } from '../selectors.ts';
import { BALANCE_LEGEND, BalanceGround, BalanceNumbers } from './BalanceShading.tsx';
import { isShowable, settle } from './editing.ts';
import { Spotlight } from './Spotlight.tsx';
import { useBalance } from './useBalance.ts';
import { useIsHeld } from './useChecked.ts';
import { WorkshopPanel } from './WorkshopPanel.tsx';
import { pickProvince, setWorkshop, useWorkshop, type Section } from './workshopView.ts';

const useIsBalance = (): boolean => useWorkshop(({ section }) => section === 'balance');

function Hint(): string {
  const { section, picked, marked, power } = useWorkshop();
  const designHint = useDesignHint(section);
  const isHeld = useIsHeld(useScene().pack);
  if (isHeld) return 'The source is broken, so this is the last good map.';
  if (designHint) return designHint;
  if (section !== 'edit' && marked.length > 0) return 'Press Escape to see the whole map again.';
  if (section === 'balance') {
    return power
      ? `The moves that ${power} needs to reach each province.`
      : 'Who gets there first, in how many moves. Squares are ties.';
  }
  if (section !== 'edit' || picked.length === 0)
    return 'Click a province, or two, to edit their borders and adjacency.';
  return picked.length === 1
    ? 'Click a second province to edit what lies between them.'
    : 'Click another province to start again.';
}

/** The workshop shows the set-up that the files give, not a position that is being explored. */
function Ground(): ReactNode {
  const { position } = useScene().variant;
  return useIsBalance() ? <BalanceGround /> : <Ownership owners={position.owners} />;
}

function Overlay(): ReactNode {
  const { variant } = useScene();
  const { section, picked, marked } = useWorkshop();
  if (section === 'draw') return <DrawOverlay />;
  return (
    <>
      <Spotlight ids={section === 'edit' ? picked : marked} veiled={section !== 'edit'} />
      {section === 'balance' ? <BalanceNumbers /> : <Pieces position={variant.position} />}
    </>
  );
}

function Tip({ place }: { readonly place: Location }): ReactNode {
  const situation = useSituation();
  return useIsBalance() ? (
    <FirstThere place={place} />
  ) : (
    <PlaceFacts situation={situation.with({ position: situation.variant.position })} place={place} />
  );
}

function FirstThere({ place: { province } }: { readonly place: Location }): ReactNode {
  const first = useBalance().firsts.get(province.id);
  return (
    <>
      <b>{province.name}</b>
      <div>
        {first
          ? `First there: ${listOf(first.powers)}, in ${counted(first.turns, 'move')}`
          : 'No power can reach it'}
      </div>
    </>
  );
}

function Legend(): ReactNode {
  const section = useWorkshop((view) => view.section);
  return (
    <MapLegend
      marks={section === 'balance' ? BALANCE_LEGEND : section === 'draw' ? DRAW_LEGEND : undefined}
    />
  );
}

function pick({ province: { id } }: Location): void {
  const { section } = useWorkshop.getState();
  if (section === 'draw') return pickForMap(id);
  if (section === 'powers') return pickForSetUp(id);
  if (section !== 'balance') return pickProvince(id);
  setWorkshop({ power: currentScene().variant.centres.get(id) ?? null, marked: [] });
}

const SECTION_TOPICS: Readonly<Record<Section, Topic>> = {
  problems: 'checks',
  draw: 'draw',
  powers: 'powers',
  edit: 'workshop',
  changes: 'workshop',
  balance: 'balance',
};

function Undo(): ReactNode {
  const { pack } = useScene();
  return (
    <UndoRedo
      slot={editsSlot(pack)}
      mayReturnTo={(edits) => isShowable(pack, edits)}
      onStep={() => settle(pack)}
    />
  );
}

export const workshopMode: Mode = {
  Panel: WorkshopPanel,
  Undo,
  widePanel: true,
  topic: () => SECTION_TOPICS[useWorkshop.getState().section],
  Hint,
  Ground,
  Overlay,
  Tip,
  Legend,
  unitsShown: () => ({ position: currentScene().variant.position, phase: currentScene().variant.start }),
  pick,
  cancel() {
    setWorkshop({ picked: [], marked: [], power: null });
    setDesigning({ selected: null });
  },
};
