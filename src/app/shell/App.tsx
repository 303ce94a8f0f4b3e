import { lazy, Suspense, useEffect, useMemo, type ReactNode } from 'react';
import { ownerOf } from '../../formats/saved/item.ts';
import { Boundary, Recovery } from '../ui/Boundary.tsx';
import { Button } from '../ui/Button.tsx';
import { OpenDialog } from '../ui/dialogs.tsx';
import { Workspace } from '../ui/Workspace.tsx';
import type { BoardModule } from '../work/BoardModule.ts';
import { useWork, work } from '../work/openWork.ts';
import { useRoute } from '../work/route.ts';
import { DropZone } from './DropZone.tsx';
import { Header } from './Header.tsx';
import { NoticeStack } from './NoticeStack.tsx';
import { useBoard } from './shell.ts';
import './shell.css';

const LinkBar = lazy(async () => ({ default: (await import('./LinkBar.tsx')).LinkBar }));

const LOADING = <Workspace board={null} hint="Loading the board…" panel={null} bar={null} />;

function failedPicker(retry: () => void, message: string): ReactNode {
  return (
    <Button tone="quiet" title={message} onClick={retry}>
      The gallery failed. Try again
    </Button>
  );
}

export function App(): ReactNode {
  const kind = useRoute(({ board }) => board);
  const board = useBoard(kind);
  const waiting = useRoute((route) => route.waiting !== null);
  const overlaid = useWork(() => work.state.overlay !== null);
  const beginning = useRoute((route) => route.beginning);
  useEffect(() => {
    if (!beginning || !board) return;
    useRoute.setState({ beginning: false });
    board.create();
  }, [beginning, board]);
  const ways = useMemo(() => (board ? waysOut(board) : {}), [board]);
  return (
    <Recovery value={ways}>
      <Header
        board={board}
        picker={
          <Boundary key={kind} part="gallery" fallback={failedPicker}>
            {board && <board.Picker />}
          </Boundary>
        }
      />
      <Boundary key={kind} part="view">
        <Suspense>{board && (overlaid || waiting) && <LinkBar link={board.link} />}</Suspense>
        {board ? <board.View /> : LOADING}
      </Boundary>
      <OpenDialog />
      <DropZone />
      <NoticeStack />
    </Recovery>
  );
}

function waysOut(board: BoardModule): Record<string, () => void> {
  return {
    'Reset the view'() {
      work.uncover();
      board.reset();
    },
    'Set this work aside'() {
      const slots = board.link.slots();
      const forms = work.all('form').filter((form) => slots.some((slot) => ownerOf(slot) === ownerOf(form)));
      work.close([...slots, ...forms]);
    },
  };
}
