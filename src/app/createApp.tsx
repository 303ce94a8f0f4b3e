import type { ReactNode } from 'react';
import { LAUNCH_FILE, type Launch } from '../formats/launch.ts';
import { ruleSetsIn, splitAddress, type BoardKind } from '../formats/links/address.ts';
import { ownerOf, type Slot } from '../formats/saved/item.ts';
import { App } from './shell/App.tsx';
import { workOffline, explainMissingParts } from './shell/offline.ts';
import { ShellContext, SHOW_SAVED_WORK, type Shell } from './shell/shell.ts';
import { setSuspectsAside, tellNews } from './shell/workNews.ts';
import { guardDoubleClicks } from './ui/doubleClicks.ts';
import { dismissUndoable, notify, reportError } from './ui/notices.ts';
import { followSystemTheme } from './ui/theme.ts';
import { WebStorage } from './ui/webStorage.ts';
import { AddressBar } from './work/AddressBar.ts';
import type { BoardModule, Boards } from './work/BoardModule.ts';
import { browserAddress, browserDatabase, browserTabs } from './work/browserPorts.ts';
import { HangGuard } from './work/HangGuard.ts';
import { LastViews } from './work/LastViews.ts';
import { work } from './work/openWork.ts';
import { showBoard, useRoute } from './work/route.ts';
import { Saver } from './work/Saver.ts';
import { slotsOn } from './work/setAside.ts';

const LOADERS: Readonly<Record<BoardKind, () => Promise<BoardModule>>> = {
  provinces: async () => (await import('./provinces/module.ts')).provinces,
  hexes: async () => (await import('./hexes/module.ts')).hexes,
};

/** The only place that connects the work, the boards and the shell to each other and to the browser. */
export function createApp(): ReactNode {
  const notepad = new WebStorage('localStorage');
  const views = new LastViews(new WebStorage('sessionStorage'), notepad);
  const guard = new HangGuard(notepad);
  const ports = {
    database: browserDatabase(),
    tabs: browserTabs(),
    notepad,
    olderRuleSets: views.olderRuleSets,
  };
  const saver = new Saver(work, ports, tellNews);
  const restored = Promise.all([guard.suspects(), saver.start()]).then(([owners]) =>
    setSuspectsAside(owners),
  );

  const loading: Partial<Record<BoardKind, Promise<BoardModule>>> = {};
  const loaded = new Map<BoardKind, BoardModule>();
  const load = async (kind: BoardKind): Promise<BoardModule> => {
    const board = await LOADERS[kind]();
    await Promise.all([board.start(), restored]);
    const last = views.recall(kind);
    guard.watch([last?.fields.pack ?? last?.fields.board ?? ''].filter((id) => slotsOn(id).length > 0));
    // If what it showed is gone, the board opens as it does on a first visit.
    if (last) await board.link.follow(last.fields, null, { own: true }).catch(() => {});
    if (last?.older)
      await board.launch(
        { variant: null, board: null, rules: ruleSetsIn(last.fields) },
        { packs: [], others: [] },
      );
    board.link.subscribe(address.writeSoon);
    board.link.subscribe(watchShown);
    loaded.set(kind, board);
    return board;
  };
  const boards: Boards = (kind) => (loading[kind] ??= load(kind));
  const port = browserAddress();
  const address = new AddressBar({
    work,
    route: useRoute,
    port,
    linkOf: async (kind) => (await boards(kind)).link,
  });

  const slotsShown = (): Slot[] => loaded.get(useRoute.getState().board)?.link.slots() ?? [];
  let watched: string | undefined;
  const watchShown = (): void => {
    const [owner] = slotsShown().flatMap((slot) => ownerOf(slot) ?? []);
    if (owner !== watched && owner && slotsOn(owner).length > 0) guard.watch([owner]);
    watched = owner;
  };

  const leave = (): void => {
    guard.leave();
    void saver.save();
    saver.noteUnsaved();
    for (const [kind, { link }] of loaded) views.remember(kind, link);
    const own = !work.state.atRisk && !slotsShown().some((slot) => work.isOverlaid(slot));
    views.reloadsTo = address.inStep && own ? useRoute.getState().board : null;
  };

  const start = async (): Promise<void> => {
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const reloadsTo = arrival?.type === 'reload' ? views.reloadsTo : null;
    const { board, fields } = splitAddress(port.hash());
    const asksForView = Boolean(reloadsTo ?? port.state().own) || Object.keys(fields).length > 0;
    showBoard(reloadsTo ?? board);
    let launch: Launch | null = null;
    await address.whileFollowing(async () => {
      [launch] = await Promise.all([readLaunch(), boards(reloadsTo ?? board)]);
      if (launch)
        await (await import('./shell/opening.ts')).openLaunch(shell, launch, !asksForView).catch(reportError);
      return reloadsTo !== null || (launch !== null && !asksForView) || address.follow();
    });
    watched = undefined;
    watchShown();
    useRoute.subscribe(watchShown);
    workOffline();
  };

  followSystemTheme();
  guardDoubleClicks();
  explainMissingParts();
  work.onDisplaced = () =>
    notify('caution', 'You are now working on this version. Your earlier one is kept.', SHOW_SAVED_WORK);
  work.store.subscribe(({ own }, before) => own !== before.own && dismissUndoable());
  window.addEventListener(
    'popstate',
    () => void address.whileFollowing(() => address.follow()).catch(reportError),
  );
  window.addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  window.addEventListener('beforeunload', (event) => saver.noteUnsaved() || event.preventDefault());
  const shell: Shell = { boards, saver, guard, started: start().catch(reportError) };
  return (
    <ShellContext value={shell}>
      <App />
    </ShellContext>
  );
}

async function readLaunch(): Promise<Launch | null> {
  try {
    return (await (await fetch(LAUNCH_FILE, { cache: 'no-store' })).json()) as Launch | null;
  } catch {
    return null;
  }
}
