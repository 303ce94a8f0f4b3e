/**
 * The first step turns an item of version 1 into one of version 2, and so on. To change the format,
 * add a step, raise `ITEM_VERSION`, and add samples beside the old ones, which must never change.
 */
export const MIGRATIONS: readonly ((item: unknown) => unknown)[] = [];

export function migrate(item: unknown, version: number): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older), item);
}
