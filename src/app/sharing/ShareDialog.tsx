import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { listOf } from '../../core/words.ts';
import { splitAddress, WORK_LEFT_OUT } from '../../formats/links/address.ts';
import { type Item, packIdOf } from '../../formats/saved/item.ts';
import { writeWorkFiles } from '../../formats/saved/workFile.ts';
import { download } from '../download.ts';
import { itemAt } from '../saving/work.ts';
import { closeDialog } from '../shell/openDialog.ts';
import { reportError } from '../shell/notices.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { linkTo, shownNow } from './addressBar.ts';
import './sharing.css';
import { shownEntries } from './views.ts';

const HOLDS: Readonly<Record<Item['kind'], string>> = {
  pack: 'the pack',
  edits: 'your edits to the rules',
  position: 'the position',
  game: 'the game with its orders',
  board: 'the board with its pieces and rules',
};

interface Offer {
  readonly url: string;
  readonly title: string;
  readonly items: readonly Item[];
  /** The pack that the reader needs, unless it is bundled. */
  readonly pack: Item | null;
  readonly tooLarge: boolean;
}

async function makeOffer(): Promise<Offer | null> {
  const shown = shownNow();
  if (!shown) return null;
  const hash = await linkTo(shown);
  const [packId] = shown.view.slots().map(packIdOf);
  return {
    url: new URL(hash, location.href).href,
    title: shown.view.caption().title,
    items: shownEntries(shown.view).map((entry) => entry.item()),
    pack: itemAt({ kind: 'pack', id: packId ?? '' }),
    tooLarge: splitAddress(hash).fields.work === WORK_LEFT_OUT,
  };
}

function saveBehind({ title, items, pack }: Offer): void {
  for (const text of writeWorkFiles(pack ? [pack, ...items] : items)) {
    download(`${title}.rulescope-work.json`, text, 'application/json');
  }
}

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

export function ShareDialog(): ReactNode {
  const [offer, setOffer] = useState<Offer | null>(null);
  useEffect(() => void makeOffer().then(setOffer, reportError), []);
  const holds = offer && listOf(offer.items.map(({ kind }) => HOLDS[kind]));
  return (
    <Dialog title="Share this view" onClose={closeDialog}>
      {offer && (
        <div className="stack">
          <p>
            The link opens <strong>{offer.title}</strong> as you see it
            {holds && !offer.tooLarge && `, and holds ${holds}`}. Nothing is uploaded, and the reader's own
            work stays as it is.
          </p>
          <LinkField url={offer.url} />
          {offer.tooLarge && (
            <Callout tone="caution" role="alert">
              There is no room in a link for {holds}. Send the work file too, to be opened before the link.
            </Callout>
          )}
          {offer.pack?.kind === 'pack' && (
            <Callout tone="info">
              The reader needs the pack “{offer.pack.name}”, and is asked for it. The work file holds it too.
            </Callout>
          )}
          {(offer.tooLarge || offer.pack) && (
            <Button icon={Download} onClick={() => saveBehind(offer)}>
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
      )}
    </Dialog>
  );
}
