/** Paths are below public/. The first is the one that the app opens on. */
export const BUNDLED_BOARDS: readonly { readonly name: string; readonly path: string }[] = [
  'base',
  'five-six',
  'duel',
  'outer-isles',
  'fog-bank',
  'lantern-isles',
  'causeway',
].map((name) => ({ name, path: `boards/${name}.json` }));
