import type { ReactNode } from 'react';
import { Workspace } from '../shell/Workspace.tsx';

export function HexView(): ReactNode {
  return <Workspace board={null} panel={null} bar={null} />;
}

export function HexPicker(): ReactNode {
  return null;
}
