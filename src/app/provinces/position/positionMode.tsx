import type { ReactNode } from 'react';
import { UndoRedo } from '../../work/UndoRedo.tsx';
import { Pieces } from '../map/Pieces.tsx';
import type { Mode } from '../Mode.ts';
import { useSituation } from '../selectors.ts';
import { useProvinces, variantKey } from '../store.ts';
import { PositionPanel } from './PositionPanel.tsx';
import { applyTool, setTools, useTools } from './tools.ts';

const HINTS = {
  move: 'Click a unit to pick it up.',
  add: 'Click a province to put a unit there.',
  remove: 'Click a unit to take it off the board.',
  owner: 'Click a supply centre to give it to the chosen power.',
};

function Hint(): string {
  const { tool, lifted, askingCoast } = useTools();
  if (askingCoast) return 'Choose the coast in the panel.';
  return lifted ? 'Click the province to put it down in.' : HINTS[tool];
}

function Overlay(): ReactNode {
  return <Pieces position={useSituation().position} selected={useTools(({ lifted }) => lifted)} />;
}

function Undo(): ReactNode {
  return <UndoRedo slot={{ kind: 'position', id: useProvinces(variantKey) }} />;
}

export const positionMode: Mode = {
  topic: () => 'position',
  Panel: PositionPanel,
  Undo,
  Hint,
  Overlay,
  pick: applyTool,
  cancel: () => setTools(),
};
