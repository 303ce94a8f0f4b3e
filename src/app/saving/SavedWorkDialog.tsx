import { Download, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { listOf } from '../../core/words.ts';
import { messageOf } from '../../formats/InputError.ts';
import { type Item, slotKey } from '../../formats/saved/item.ts';
import { closeDialog } from '../shell/openDialog.ts';
import { FileButton } from '../shell/OpenFiles.tsx';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { erase } from './database.ts';
import { describe } from './describe.ts';
import { useLedger } from './ledger.ts';
import { withEntry } from './shelf.ts';
import { showItem } from './showItem.ts';
import { bringBack, discard, displace } from './work.ts';
import { type Aside, ownItems, readAsides, saveWorkFile } from './workFiles.ts';
import { ForGood, Row, Section } from './WorkRows.tsx';

const SECTIONS: readonly { title: string; kinds: readonly Item['kind'][] }[] = [
  { title: 'Packs and edits', kinds: ['pack', 'edits'] },
  { title: 'Positions and games', kinds: ['position', 'game'] },
  { title: 'Hex boards', kinds: ['board'] },
];

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

async function eraseRefused(key: string): Promise<void> {
  await erase(key);
  useLedger.setState(({ refused }) => ({ refused: withEntry(refused, key, null) }));
}

export function SavedWorkDialog(): ReactNode {
  const { refused, failure } = useLedger();
  const [items, setItems] = useState(ownItems);
  const [asides, setAsides] = useState<readonly Aside[]>([]);
  const [deleted, setDeleted] = useState<readonly { title: string; item: Item }[]>([]);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => void readAsides().then(setAsides), []);

  const act = (action: () => unknown) => async (): Promise<void> => {
    setFault(null);
    try {
      await action();
    } catch (error) {
      setFault(messageOf(error));
    }
    setItems(ownItems());
    setAsides(await readAsides());
  };
  const remove = (item: Item): void => {
    const titles = new Map(items.map((each) => [slotKey(each), describe(each).title]));
    setDeleted(discard(item).map((gone) => ({ item: gone, title: titles.get(slotKey(gone)) ?? '' })));
  };
  const undo = (): Promise<void> => {
    setDeleted([]);
    return bringBack(deleted.map(({ item }) => item));
  };
  const show = (item: Item): void => {
    showItem(item);
    closeDialog();
  };
  const use = async (aside: Aside): Promise<void> => {
    await displace(aside.item, aside.item);
    await aside.remove();
  };
  const empty = items.length + asides.length === 0;

  return (
    <Dialog title="Saved work" onClose={closeDialog}>
      <div className="stack">
        {failure ? (
          <Callout tone="caution">{failure}</Callout>
        ) : (
          <p className="soft">
            {empty && 'Nothing yet. '}Packs you open, and your edits, positions, games and boards, are kept in
            this browser as you go. A file keeps them safe, or takes them to another browser.
          </p>
        )}
        <div className="row">
          <Button icon={Download} tone="primary" disabled={empty} onClick={act(saveWorkFile)}>
            Save all as a file
          </Button>
          <FileButton onChosen={closeDialog}>Open a work file</FileButton>
        </div>
        {fault && (
          <Callout tone="no" role="alert">
            {fault}
          </Callout>
        )}
        {deleted.length > 0 && (
          <div className="work-undo">
            <Callout tone="info" role="status">
              Deleted {listOf(deleted.map(({ title }) => title))}.{' '}
              <button
                key={deleted[0]?.title}
                type="button"
                className="link-button"
                autoFocus
                onClick={act(undo)}
              >
                Undo
              </button>
            </Callout>
          </div>
        )}
        {SECTIONS.map(({ title, kinds }) => (
          <Section key={title} title={title}>
            {items
              .filter(({ kind }) => kinds.includes(kind))
              .map((item) => {
                const words = describe(item);
                const edits = item.kind === 'edits';
                return (
                  <Row key={slotKey(item)} {...words} onShow={act(() => show(item))}>
                    <Button
                      icon={edits ? RotateCcw : Trash2}
                      tone="quiet"
                      aria-label={`${edits ? 'Put back' : 'Delete'}: ${words.title}`}
                      onClick={act(() => remove(item))}
                    >
                      {edits ? 'Put back' : 'Delete'}
                    </Button>
                  </Row>
                );
              })}
          </Section>
        ))}
        <Section title="Other versions, set aside">
          {asides.map((aside) => {
            const { title, detail } = describe(aside.item);
            return (
              <Row key={aside.key} title={title} detail={`${detail} · ${WHEN.format(aside.savedAt)}`}>
                <Button aria-label={`Use this version: ${title}`} onClick={act(() => use(aside))}>
                  Use this version
                </Button>
                <ForGood name={`this version of ${title}`} onDelete={act(aside.remove)} />
              </Row>
            );
          })}
        </Section>
        <Section title="Not opened, and left untouched">
          {Object.entries(refused).map(([key, reason]) => (
            <Row key={key} title={key} detail={reason}>
              <ForGood name={key} onDelete={act(() => eraseRefused(key))} />
            </Row>
          ))}
        </Section>
      </div>
    </Dialog>
  );
}
