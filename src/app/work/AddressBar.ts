import type { StoreApi } from 'zustand';
import { messageOf } from '../../formats/InputError.ts';
import { joinAddress, splitAddress, type Address, type BoardKind } from '../../formats/links/address.ts';
import { packWork, writeLink } from '../../formats/links/writeLink.ts';
import { sameData, type Item } from '../../formats/saved/item.ts';
import { notify } from '../ui/notices.ts';
import { MissingPack, type BoardLink } from './BoardModule.ts';
import type { AddressPort, EntryState } from './ports.ts';
import type { Route } from './route.ts';
import type { Work } from './Work.ts';

/** Slider steps this close together are one step for Back. */
const BURST_MS = 1000;

interface Options {
  readonly work: Work;
  readonly route: StoreApi<Route>;
  readonly port: AddressPort;
  readonly linkOf: (board: BoardKind) => Promise<BoardLink>;
}

/** What is on screen. */
interface Shown extends Address {
  readonly link: BoardLink;
  readonly items: readonly Item[];
  readonly state: EntryState;
}

/** Keeps the address in step with the screen, and the screen with the address. */
export class AddressBar {
  private readonly options: Options;
  private written: Shown | null = null;
  private packed = { items: [] as readonly Item[], text: '' };
  private slidAt = -BURST_MS;
  private due = false;
  private writing = Promise.resolve();
  /** The address is of a link that could not be followed. It keeps its entry, to be tried again. */
  private unfollowed = false;
  /** How many links are being followed. The address is theirs meanwhile. */
  private holds = 0;
  /** Counts the entries visited, so that a late write or a slow link cannot land on another one. */
  private visit = 0;

  constructor(options: Options) {
    this.options = options;
    options.route.subscribe(this.writeSoon);
    options.work.store.subscribe(this.writeSoon);
  }

  readonly writeSoon = (): void => {
    if (this.due) return;
    this.due = true;
    this.options.port.soon(() => {
      this.due = false;
      void this.writeNow();
    });
  };

  /** False while the address names something other than what is on screen. */
  get inStep(): boolean {
    return this.holds === 0 && !this.unfollowed;
  }

  /** Shows what the address names. A bare one that the app did not write asks only for a board, as it was left. */
  async follow(): Promise<boolean> {
    const { port, route } = this.options;
    const [hash, state] = [port.hash(), port.state()];
    const { board, fields } = splitAddress(hash);
    if (state.own || Object.keys(fields).length > 0) return this.followLink(hash, state, false);
    route.setState({ board });
    return true;
  }

  /** Leaves the address alone while the app is made to match it. `follow` says whether it could be. */
  async whileFollowing(follow: () => Promise<boolean>): Promise<void> {
    this.holds++;
    this.visit++;
    const followed = await follow().finally(() => this.holds--);
    this.unfollowed = !followed;
    this.written = followed ? null : await this.shown();
    this.slidAt = -BURST_MS;
    // At once, so that the user's first change is a step of its own.
    await this.writeNow();
  }

  /** Of an address of the user's own, only the view is taken: the work in it may have moved on since. */
  private async followLink(hash: string, state: EntryState, anyVersion: boolean): Promise<boolean> {
    const { work, route, linkOf } = this.options;
    const { visit } = this;
    try {
      const { board, fields, items } = await (await import('../../formats/links/readLink.ts')).readLink(hash);
      const link = await linkOf(board);
      if (visit !== this.visit) return true;
      work.uncover();
      await link.follow(fields, items, { own: state.own, anyVersion });
      const { overlay } = work.state;
      if (overlay && state.source) work.store.setState({ overlay: { ...overlay, source: state.source } });
      route.setState({ board, waiting: null });
      if (!items && !state.own) {
        const advice =
          'What you see is your own version, which may differ. Ask the sender for their work file.';
        notify('caution', `The work behind this link was too large for a link. ${advice}`);
      }
      return true;
    } catch (error) {
      work.uncover();
      const retry = (any: boolean): Promise<void> =>
        this.whileFollowing(() => this.followLink(hash, state, any));
      if (error instanceof MissingPack)
        route.setState({ board: splitAddress(hash).board, waiting: { missing: error, retry } });
      else notify('no', `This link could not be opened. ${messageOf(error).replace(/^The link: /, '')}`);
      return false;
    }
  }

  /** If the browser refuses an address, the next change tries again. */
  private writeNow(): Promise<void> {
    return (this.writing = this.writing.then(() => this.write()).catch(() => {}));
  }

  private async shown(): Promise<Shown> {
    const { work, route, linkOf } = this.options;
    const { board } = route.getState();
    const link = await linkOf(board);
    const overlaid = link.slots().some((slot) => work.isOverlaid(slot));
    // While storage fails, the address may be the only place that still has the work after a reload.
    const own = !overlaid && !work.state.atRisk;
    const state = { own, source: overlaid ? work.state.overlay?.source : undefined };
    return { board, link, fields: link.fields(), items: link.shared(false), state };
  }

  private async write(): Promise<void> {
    const { visit, written } = this;
    if (this.holds > 0) return;
    const shown = await this.shown();
    const { board, items, state, link } = shown;
    const facts = (of: Shown | null): unknown => of && [of.board, of.fields, of.state, of.items];
    if (sameData(facts(written), facts(shown))) return;
    if (!sameData(this.packed.items, items)) this.packed = { items, text: await packWork(items) };
    if (visit !== this.visit) return;
    const hash = writeLink(shown, this.packed.text);
    const bare = state.own && hash === joinAddress({ board, fields: link.first });
    const method = this.isNewStep(shown) || this.unfollowed ? 'pushState' : 'replaceState';
    this.options.port.write(method, state, bare ? `#/${board}` : hash);
    this.written = shown;
    this.unfollowed = false;
  }

  private isNewStep(to: Shown): boolean {
    const from = this.written;
    if (!from) return false;
    const changed = to.link.steps.filter((field) => from.fields[field] !== to.fields[field]);
    if (from.board === to.board && changed.length === 0) return false;
    const slid = from.board === to.board && changed.join() === 'phase';
    const sameSlide = slid && performance.now() - this.slidAt < BURST_MS;
    this.slidAt = slid ? performance.now() : -BURST_MS;
    return !sameSlide;
  }
}
