export type BoardKind = 'provinces' | 'hexes';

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

/** Empty fields are left out. */
export function joinAddress({ board, fields }: Address): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== '')).toString();
  return `#/${board}${query && '?'}${query.replaceAll('%2F', '/').replaceAll('%2C', ',')}`;
}
