import { lazy, type ReactNode, Suspense } from 'react';
import { ProvincePicker } from '../provinces/gallery/ProvincePicker.tsx';
import { ProvinceView } from '../provinces/ProvinceView.tsx';
import { WorkshopDialogs } from '../provinces/workshop/dialogs.tsx';
import { DropZone } from './DropZone.tsx';
import { Header } from './Header.tsx';
import { NoticeStack } from './NoticeStack.tsx';
import { useBoard } from './route.ts';
import './shell.css';

const HexView = lazy(async () => ({ default: (await import('../hexes/HexView.tsx')).HexView }));
const HexPicker = lazy(async () => ({ default: (await import('../hexes/HexView.tsx')).HexPicker }));

export function App(): ReactNode {
  const hexes = useBoard() === 'hexes';
  return (
    <>
      <Header picker={<Suspense>{hexes ? <HexPicker /> : <ProvincePicker />}</Suspense>} />
      <Suspense>{hexes ? <HexView /> : <ProvinceView />}</Suspense>
      <WorkshopDialogs />
      <DropZone />
      <NoticeStack />
    </>
  );
}
