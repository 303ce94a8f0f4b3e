import { Download, Package } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { messageOf } from '../../formats/InputError.ts';
import { download } from '../download.ts';
import { openExportDialog } from '../provinces/workshop/dialogs.tsx';
import { closeDialog } from '../shell/openDialog.ts';
import { currentBoard } from '../shell/route.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { drawPicture, type Picture, toPng } from './export/picture.ts';
import './sharing.css';
import { views } from './views.ts';

const SaveBoard = lazy(async () => ({ default: (await import('./SaveBoard.tsx')).SaveBoard }));

interface Preview extends Picture {
  readonly name: string;
  readonly url: string;
}

async function makePreview(): Promise<Preview> {
  const caption = views.get(currentBoard())?.caption();
  if (!caption) throw new Error('There is no board on screen.');
  const picture = await drawPicture(caption);
  const url = URL.createObjectURL(new Blob([picture.svg], { type: 'image/svg+xml' }));
  return { ...picture, url, name: `${caption.title} - ${caption.subtitle.split(' · ')[0]}` };
}

function exportPack(): void {
  closeDialog();
  openExportDialog();
}

export function ExportDialog(): ReactNode {
  const [preview, setPreview] = useState<Preview | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const [savingBoard, setSavingBoard] = useState(false);
  const fail = (error: unknown): void => setFault(`The picture could not be made. ${messageOf(error)}`);
  useEffect(() => {
    const made = makePreview();
    made.then(setPreview, fail);
    return () => void made.then(({ url }) => URL.revokeObjectURL(url), fail);
  }, []);
  if (savingBoard) {
    return (
      <Suspense>
        <SaveBoard />
      </Suspense>
    );
  }
  const save = async (kind: 'png' | 'svg'): Promise<void> => {
    if (!preview) return;
    if (kind === 'svg') download(`${preview.name}.svg`, preview.svg, 'image/svg+xml');
    else download(`${preview.name}.png`, await toPng(preview.url, preview), 'image/png');
  };
  const hexes = currentBoard() === 'hexes';
  return (
    <Dialog title="Export" onClose={closeDialog}>
      <div className="stack">
        <div className="export-preview">
          {preview ? <img src={preview.url} alt={`Preview: ${preview.name}`} /> : !fault && 'Drawing…'}
        </div>
        {fault && (
          <Callout tone="no" role="alert">
            {fault}
          </Callout>
        )}
        <div className="row">
          <p className="grow">The whole board, with its legend.</p>
          <Button
            icon={Download}
            tone="primary"
            disabled={!preview}
            onClick={() => void save('png').catch(fail)}
          >
            Save as PNG
          </Button>
          <Button icon={Download} disabled={!preview} onClick={() => void save('svg')}>
            Save as SVG
          </Button>
        </div>
        <div className="row export-row">
          <p className="grow">
            {hexes
              ? 'The board as a file, for Rulescope or Pioneers.'
              : 'The pack with your edits, as a zip for jDip.'}
          </p>
          <Button icon={Package} onClick={hexes ? () => setSavingBoard(true) : exportPack}>
            {hexes ? 'Save the board…' : 'Export the pack…'}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
