import {
  BOARD_KINDS,
  joinAddress,
  ruleSetsIn,
  splitAddress,
  type BoardKind,
  type Fields,
} from '../../formats/links/address.ts';
import type { BoardLink } from './BoardModule.ts';
import type { Notepad } from './ports.ts';

/** Each board's view as it was left: in this tab, or else in any. The address alone may lag behind the last change. */
export class LastViews {
  private readonly tab: Notepad;
  private readonly browser: Notepad;

  constructor(tab: Notepad, browser: Notepad) {
    this.tab = tab;
    this.browser = browser;
  }

  /** Version 1 kept the rule sets in the view. Its note is never written again, since its games still need them. */
  get olderRuleSets(): string[] {
    return ruleSetsIn(splitAddress(this.browser.get('view.provinces') ?? '').fields);
  }

  recall(board: BoardKind): { fields: Fields; older: boolean } | null {
    const noted = (key: string): string | null =>
      this.tab.get(`${key}.${board}`) ?? this.browser.get(`${key}.${board}`);
    const hash = noted('left') ?? noted('view');
    return hash ? { fields: splitAddress(hash).fields, older: noted('left') === null } : null;
  }

  remember(board: BoardKind, link: BoardLink): void {
    const hash = joinAddress({ board, fields: link.fields() });
    const isFirst = hash === joinAddress({ board, fields: link.first });
    for (const notepad of [this.tab, this.browser]) notepad.set(`left.${board}`, isFirst ? '' : hash);
  }

  /** The board whose view a reload of this tab should show in place of the address. */
  get reloadsTo(): BoardKind | null {
    return BOARD_KINDS.find((board) => board === this.tab.get('view')) ?? null;
  }

  set reloadsTo(board: BoardKind | null) {
    this.tab.set('view', board ?? '');
  }
}
