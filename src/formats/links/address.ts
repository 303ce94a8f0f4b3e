export const BOARD_KINDS = ['provinces', 'hexes'] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

/** An address without a `v` field is of version 1. */
export const LINK_VERSION = 1;

export type Fields = Readonly<Record<string, string>>;

/** What follows the `#`: `/BOARD?FIELD=VALUE&…`. */
export interface Address {
  readonly board: BoardKind;
  readonly fields: Fields;
}

/** The `work` field of an address whose work would not fit. */
export const WORK_LEFT_OUT = 'left-out';

export function splitAddress(hash: string): Address {
  const query = hash.includes('?') ? hash.slice(hash.indexOf('?')) : '';
  return {
    board: /^#\/?hexes/i.test(hash) ? 'hexes' : 'provinces',
    fields: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** The ids in the `rules` field. */
export function ruleSetsIn({ rules = '' }: Fields): string[] {
  return rules.toLowerCase().split(',').filter(Boolean);
}

/** A field at its default is empty. */
export function unless<Value extends string>(usual: Value, value: Value): string {
  return value === usual ? '' : value;
}

/** Empty fields are left out. */
export function joinAddress({ board, fields }: Address): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== '')).toString();
  return `#/${board}${query && '?'}${query.replaceAll('%2F', '/').replaceAll('%2C', ',')}`;
}
