import type { ReactNode } from 'react';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import { Callout } from '../../ui/Callout.tsx';
import { exploreMode } from '../explore/exploreMode.tsx';
import type { Mode } from '../Mode.ts';
import { useSituation } from '../selectors.ts';
import { choose, select } from '../store.ts';
import { JdipNote } from './JdipNote.tsx';
import { Timeline } from './Timeline.tsx';

function Panel(): ReactNode {
  const {
    variant: { name },
    map,
    engine,
  } = useSituation();
  if (map.borders.length === 0 && houseRulesIn(engine).length === 0) {
    return (
      <Callout tone="info">
        {name} has no conditional borders. Add one under Workshop, write a house rule under Rules, or choose
        Hard Winters.
      </Callout>
    );
  }
  return (
    <div className="stack">
      <Timeline />
      <JdipNote />
    </div>
  );
}

export const bordersMode: Mode = {
  Panel,
  topic: () => 'borders',
  Hint: () => 'Click a cell of the timeline to go to that phase, or point at a border on the map.',
  asksAboutBorders: () => true,
  pick: (place, onUnit) => {
    select(null);
    choose({ tab: 'orders' });
    exploreMode.pick(place, onUnit);
  },
};
