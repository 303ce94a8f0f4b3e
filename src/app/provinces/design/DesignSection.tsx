import { CopyPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { designOf } from '../../../formats/variants/design/designFile.ts';
import { Button } from '../../ui/Button.tsx';
import { reportError } from '../../ui/notices.ts';
import { useDerived, useScene } from '../selectors.ts';
import type { Section } from '../workshop/workshopView.ts';
import { currentDesign, powerAt, useDesigning, type MapTool } from './designing.ts';
import { DrawPanel } from './DrawPanel.tsx';
import { SetUpPanel } from './SetUpPanel.tsx';
import { duplicateShown } from './starts.ts';

/** The workshop's two sections that change the variant itself. */
export function DesignSection({ section }: { readonly section: 'draw' | 'powers' }): ReactNode {
  const design = useDerived(currentDesign);
  const { variant, entry } = useScene();
  if (design) return section === 'draw' ? <DrawPanel design={design} /> : <SetUpPanel design={design} />;
  if (designOf(entry) && entry.maps[0]?.file.path.endsWith('.json'))
    return <p>Mend the text, or undo, to go on drawing.</p>;
  return (
    <div className="stack">
      <h2>Make your own {variant.name}</h2>
      <p>
        To change provinces, powers or centres, work on a duplicate. It has the same links and rules, and its
        map is drawn afresh in lines that can be moved.
      </p>
      <div>
        <Button
          icon={CopyPlus}
          tone="primary"
          onClick={() => void duplicateShown(section).catch(reportError)}
        >
          Duplicate {variant.name}
        </Button>
      </div>
    </div>
  );
}

const MAP_HINTS: Readonly<Record<MapTool, string>> = {
  name: 'Click a province to name it, and to see its links.',
  split: 'Draw a stroke across a province to split it.',
  merge: 'Click two provinces that touch.',
  island: 'Draw a loop at sea, or click there. On land it makes a lake.',
  drag: 'Drag a line, or a point where lines meet.',
  land: 'Click the provinces that are land.',
  sea: 'Click the provinces that are sea.',
  impassable: 'Click the provinces that no unit may enter.',
};

export function useDesignHint(section: Section): string | null {
  const design = useDerived(currentDesign);
  const { tool, setUpTool, seat } = useDesigning();
  if (section !== 'draw' && section !== 'powers') return null;
  if (!design) return 'Duplicate the variant to draw on it.';
  if (section === 'draw') return MAP_HINTS[tool];
  const power = powerAt(design, seat);
  const what = {
    home: `a home of ${power}`,
    owned: `a centre that ${power} owns`,
    neutral: 'a neutral centre',
    army: `an army of ${power}`,
    fleet: `a fleet of ${power}`,
  }[setUpTool];
  return `Click a province for ${what}. Click again ${setUpTool === 'fleet' ? 'for its next coast, or ' : ''}to take it away.`;
}
