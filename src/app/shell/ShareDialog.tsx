import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { listOf } from '../../core/words.ts';
import { splitAddress, WORK_LEFT_OUT } from '../../formats/links/address.ts';
import { packWork, writeLink } from '../../formats/links/writeLink.ts';
import { ownerOf, sameData } from '../../formats/saved/item.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { reportError } from '../ui/notices.ts';
import { Switch } from '../ui/Switch.tsx';
import type { BoardModule } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { useRoute } from '../work/route.ts';
import { KIND_NAMES } from '../work/setAside.ts';
import { saveWorkFile } from '../work/workFiles.ts';
import './sharing.css';

function LinkField({ url }: { readonly url: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  return (
    <div className="stack tight">
      <div className="row">
        <input
          ref={field}
          className="grow"
          type="text"
          aria-label="Link to this view"
          readOnly
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={copied ? Check : Copy} tone="primary" onClick={() => void copy()}>
          Copy link
        </Button>
      </div>
      <p className="soft small share-status" role="status">
        {copied !== null &&
          (copied ? 'Copied.' : 'The browser would not copy it. It is selected: copy it yourself.')}
      </p>
    </div>
  );
}

export function ShareDialog({ board, onClose }: { board: BoardModule; onClose: () => void }): ReactNode {
  const { link } = board;
  const [whole, setWhole] = useState(false);
  const [hash, setHash] = useState<string | null>(null);
  useEffect(() => {
    let wanted = true;
    const address = { board: useRoute.getState().board, fields: link.fields() };
    packWork(link.shared(whole)).then((packed) => wanted && setHash(writeLink(address, packed)), reportError);
    return () => void (wanted = false);
  }, [link, whole]);
  const choose = (next: boolean): void => {
    setHash(null);
    setWhole(next);
  };

  const { title } = board.caption();
  const items = link.shared(whole);
  const holds = listOf(items.map(({ kind }) => `the ${KIND_NAMES[kind]}`));
  const tooLarge = hash !== null && splitAddress(hash).fields.work === WORK_LEFT_OUT;
  // A bundled pack is no item, and the reader has it already.
  const [pack] = items.some(({ kind }) => kind === 'pack')
    ? []
    : link.slots().flatMap((slot) => work.own({ kind: 'pack', id: ownerOf(slot) ?? '' }) ?? []);
  const save = (): void =>
    saveWorkFile(`${title}.rulescope-work`, { items: pack ? [pack, ...items] : items, aside: [] });
  return (
    <Dialog topic="links" title="Share this view" onClose={onClose}>
      <div className="stack">
        <p>
          The link opens <strong>{title}</strong> as you see it{holds && !tooLarge && `, and holds ${holds}`}.
          Nothing is uploaded, and the reader's own work stays as it is.
        </p>
        {!sameData(link.shared(true), link.shared(false)) && (
          <div className="stack tight">
            <Switch checked={whole} onChange={choose}>
              Include the later turns and the other lines
            </Switch>
            <p className="soft small">
              {whole
                ? 'The reader will see every order that you have entered, unresolved ones too.'
                : 'The game in the link ends at the turn on screen.'}
            </p>
          </div>
        )}
        {hash !== null && <LinkField url={new URL(hash, location.href).href} />}
        {tooLarge && (
          <Callout tone="caution" role="alert">
            There is no room in a link for {holds}. Send the work file too, to be opened before the link.
          </Callout>
        )}
        {pack && (
          <Callout tone="info">
            The reader needs the pack “{pack.name}”, and is asked for it. The work file holds it too.
          </Callout>
        )}
        {(tooLarge || pack) && (
          <Button icon={Download} onClick={save}>
            Save the work file
          </Button>
        )}
        {/^(127\.0\.0\.1|localhost)$/.test(location.hostname) && (
          <p className="soft small">
            This Rulescope runs on your computer, so the reader needs their own. The part from # on works in
            any copy.
          </p>
        )}
      </div>
    </Dialog>
  );
}
