import { Archive, Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { listOf } from '../../core/words.ts';
import { messageOf } from '../../formats/InputError.ts';
import { BOARD_KINDS } from '../../formats/links/address.ts';
import { slotKey, type Aside, type Item, type Kind } from '../../formats/saved/item.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { clearNotices, reportError } from '../ui/notices.ts';
import { boardOf, type Caption, type WorkList } from '../work/BoardModule.ts';
import { useWork, work } from '../work/openWork.ts';
import { showBoard, useRoute } from '../work/route.ts';
import type { StoredAside } from '../work/Saver.ts';
import { slotsOn } from '../work/setAside.ts';
import { bringBack, saveWorkFile } from '../work/workFiles.ts';
import { FileButton } from './OpenFiles.tsx';
import { useShell } from './shell.ts';
import { ForGood, Row, Section } from './WorkRows.tsx';

const SECTIONS: readonly { title: string; kinds: readonly Kind[] }[] = [
  { title: 'Packs and edits', kinds: ['pack', 'edits', 'rules'] },
  { title: 'Positions and games', kinds: ['position', 'game', 'cases'] },
  { title: 'Hex boards', kinds: ['board'] },
  { title: 'Unfinished', kinds: ['form'] },
];

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** Those that were set aside together, with their pack or board first. */
function together(aside: readonly StoredAside[]): StoredAside[][] {
  const leads = ({ item }: Aside): number => Number(item.kind === 'pack' || item.kind === 'board');
  return [...new Set(aside.map(({ savedAt }) => savedAt))].map((time) =>
    aside.filter(({ savedAt }) => savedAt === time).toSorted((a, b) => leads(b) - leads(a)),
  );
}

export function SavedWork({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { saver, boards } = useShell();
  const [lists, setLists] = useState<readonly WorkList[]>([]);
  const { own, refused, failure } = useWork(() => work.state);
  const [aside, setAside] = useState<readonly StoredAside[] | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => void saver.readAside().then(setAside), [saver, own]);

  useEffect(
    () =>
      void Promise.all(BOARD_KINDS.map(async (kind) => (await boards(kind)).savedWork())).then(
        setLists,
        reportError,
      ),
    [boards],
  );

  const act = (action: () => unknown) => async (): Promise<void> => {
    setFault(null);
    try {
      await action();
    } catch (error) {
      setFault(messageOf(error));
    }
    setAside(await saver.readAside());
  };
  const [provinces, hexes] = lists;
  if (!aside || !provinces || !hexes) return null;

  const items = [...own.values()];
  const moduleOf = (item: Item): WorkList => ({ provinces, hexes })[boardOf(item)];
  const describe = (item: Item): Caption => moduleOf(item).describe(item);
  const show = (item: Item): void => {
    work.uncover();
    moduleOf(item).show(item);
    showBoard(boardOf(item));
    onClose();
  };
  const close = (item: Item): unknown =>
    work.close(item.kind === 'pack' || item.kind === 'board' ? slotsOn(item.id) : [item]);
  const takeUp = async (savedAt: number): Promise<void> => {
    bringBack(work, savedAt, aside);
    // What was said about setting it aside no longer holds, and a link may have been waiting for it.
    clearNotices();
    await useRoute.getState().waiting?.retry(false);
  };
  const saveAll = (): void =>
    saveWorkFile(`rulescope-work-${new Date().toLocaleDateString('sv')}`, { items, aside });
  const empty = items.length + aside.length === 0;

  return (
    <Dialog topic="savedWork" title="Saved work" onClose={onClose}>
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
          <Button icon={Download} tone="primary" disabled={empty} onClick={act(saveAll)}>
            Save all as a file
          </Button>
          <FileButton onChosen={onClose}>Open a work file</FileButton>
        </div>
        {fault && (
          <Callout tone="no" role="alert">
            {fault}
          </Callout>
        )}
        {SECTIONS.map(({ title, kinds }) => (
          <Section key={title} title={title}>
            {items
              .filter(({ kind }) => kinds.includes(kind))
              .map((item) => (
                <Row key={slotKey(item)} {...describe(item)} onShow={act(() => show(item))}>
                  <Button
                    icon={Archive}
                    tone="quiet"
                    aria-label={`Set aside: ${describe(item).title}`}
                    onClick={act(() => close(item))}
                  >
                    Set aside
                  </Button>
                </Row>
              ))}
          </Section>
        ))}
        <Section title="Set aside">
          {together(aside).flatMap(([first, ...rest]) => {
            if (!first) return [];
            const { title, detail } = describe(first.item);
            const more =
              rest.length > 0 ? ` · with ${listOf(rest.map(({ item }) => describe(item).title))}` : '';
            const erase = (): unknown => Promise.all([first, ...rest].map(({ key }) => saver.erase(key)));
            return (
              <Row key={first.key} title={title} detail={`${detail}${more} · ${WHEN.format(first.savedAt)}`}>
                <Button
                  aria-label={`Use this version: ${title}`}
                  title="The version that is in use now is set aside in its place"
                  onClick={act(() => takeUp(first.savedAt))}
                >
                  Use this version
                </Button>
                <ForGood name={`this version of ${title}`} onDelete={act(erase)} />
              </Row>
            );
          })}
        </Section>
        <Section title="Not opened, and left untouched">
          {[...refused].map(([key, reason]) => (
            <Row key={key} title={key} detail={reason}>
              <ForGood name={key} onDelete={act(() => saver.erase(key))} />
            </Row>
          ))}
        </Section>
      </div>
    </Dialog>
  );
}
