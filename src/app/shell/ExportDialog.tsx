import { Download, Package } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../formats/InputError.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { openDialog } from '../ui/dialogs.tsx';
import { download } from '../ui/download.ts';
import type { BoardModule, Caption } from '../work/BoardModule.ts';
import { drawPicture, toPng, type Picture } from './picture/picture.ts';
import './sharing.css';

interface Preview extends Picture {
  readonly name: string;
  readonly url: string;
}

async function makePreview(caption: Caption): Promise<Preview> {
  const picture = await drawPicture(caption);
  const url = URL.createObjectURL(new Blob([picture.svg], { type: 'image/svg+xml' }));
  return { ...picture, url, name: `${caption.title} - ${caption.detail.split(' · ')[0]}` };
}

export function ExportDialog({ board, onClose }: { board: BoardModule; onClose: () => void }): ReactNode {
  const [preview, setPreview] = useState<Preview | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const fail = (error: unknown): void => setFault(`The picture could not be made. ${messageOf(error)}`);
  useEffect(() => {
    const made = makePreview(board.caption());
    made.then(setPreview, fail);
    return () => void made.then(({ url }) => URL.revokeObjectURL(url), fail);
  }, [board]);

  const save = async (kind: 'png' | 'svg'): Promise<void> => {
    if (!preview) return;
    if (kind === 'svg') download(`${preview.name}.svg`, preview.svg, 'image/svg+xml');
    else download(`${preview.name}.png`, await toPng(preview.url, preview), 'image/png');
  };
  const { fileExport } = board;
  return (
    <Dialog topic="pictures" title="Export" onClose={onClose}>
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
          <p className="grow">{fileExport.text}</p>
          <Button icon={Package} onClick={() => openDialog(fileExport.Dialog)}>
            {fileExport.button}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
