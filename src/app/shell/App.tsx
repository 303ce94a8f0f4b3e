import { lazy, type ReactNode, Suspense } from 'react';
import { ProvincePicker } from '../provinces/gallery/ProvincePicker.tsx';
import { WorkshopDialogs } from '../provinces/workshop/dialogs.tsx';
import { useLedger } from '../saving/ledger.ts';
import { useWaiting } from '../sharing/waiting.ts';
import { Button } from '../ui/Button.tsx';
import { Boundary } from './Boundary.tsx';
import { Dialogs } from './Dialogs.tsx';
import { DropZone } from './DropZone.tsx';
import { Header } from './Header.tsx';
import { NoticeStack } from './NoticeStack.tsx';
import { currentBoard, useBoard } from './route.ts';
import './shell.css';
import { useStarted } from './started.ts';
import { Workspace } from './Workspace.tsx';

/** The board comes with what saves and shares it. */
async function loadHexes(): Promise<typeof import('../hexes/HexView.tsx')> {
  return (await Promise.all([import('../hexes/HexView.tsx'), import('../sharing/hexView.ts')]))[0];
}

const loadProvinces = (): Promise<typeof import('../provinces/ProvinceView.tsx')> =>
  import('../provinces/ProvinceView.tsx');

// The first screen's code is fetched alongside its map. A failure is reported when the view is shown.
if (currentBoard() === 'provinces') loadProvinces().catch(() => {});

const ProvinceView = lazy(async () => ({ default: (await loadProvinces()).ProvinceView }));
const HexView = lazy(async () => ({ default: (await loadHexes()).HexView }));
const HexPicker = lazy(async () => ({ default: (await loadHexes()).HexPicker }));
const LinkBar = lazy(async () => ({ default: (await import('../sharing/LinkBar.tsx')).LinkBar }));

const LOADING = <Workspace board={null} hint="Loading the board…" panel={null} bar={null} />;

function failedPicker(retry: () => void, message: string): ReactNode {
  return (
    <Button tone="quiet" title={message} onClick={retry}>
      The gallery failed. Try again
    </Button>
  );
}

export function App(): ReactNode {
  const board = useBoard();
  const started = useStarted();
  const borrowed = useLedger(({ loans }) => loans.length > 0);
  const waiting = useWaiting() !== null;
  const [Picker, View] = board === 'hexes' ? [HexPicker, HexView] : [ProvincePicker, ProvinceView];
  const picker = (
    <Boundary key={board} part="gallery" fallback={failedPicker}>
      <Suspense>{started && <Picker />}</Suspense>
    </Boundary>
  );
  return (
    <>
      <Header picker={picker} />
      <Boundary key={board} part="view">
        <Suspense>{(borrowed || waiting) && <LinkBar />}</Suspense>
        <Suspense fallback={LOADING}>{started ? <View /> : LOADING}</Suspense>
        <WorkshopDialogs />
      </Boundary>
      <Dialogs />
      <DropZone />
      <NoticeStack />
    </>
  );
}
