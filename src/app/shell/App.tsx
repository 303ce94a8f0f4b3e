import { lazy, type ReactNode, Suspense } from 'react';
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
      <Header picker={<Suspense>{hexes && <HexPicker />}</Suspense>} />
      <Suspense>{hexes && <HexView />}</Suspense>
      <NoticeStack />
    </>
  );
}
