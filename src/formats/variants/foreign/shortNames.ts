import { squash } from '../../../core/closest.ts';
import type { Coast } from '../../../core/provinces/spelling.ts';

/** The hobby's own, where the first three letters will not do. */
const CUSTOMARY = new Map(
  Object.entries({
    northsea: 'nth',
    norwegiansea: 'nwg',
    norway: 'nwy',
    northafrica: 'naf',
    northatlanticocean: 'nao',
    midatlanticocean: 'mao',
    liverpool: 'lvp',
    livonia: 'lvn',
    tyrrheniansea: 'tys',
    tyrolia: 'tyr',
    gulfoflyons: 'lyo',
    gulfoflyon: 'lyo',
  }),
);

/** An order would read these as its own words, here or in another program. */
const ORDER_WORDS = new Set('via the sup tsr cut and xxx otb'.split(' '));

const FILLER = /^(the|of|de|la|le|el|al|and|gulf|bay|sea|straits?|isles?|lake|cape)$/;

/** Likeliest first. Each is three letters or digits, and begins with a letter. */
function* candidates(name: string): Generator<string> {
  const all = name.split(/[\s/-]+/).flatMap((word) => squash(word).replace(/[^a-z\d]/g, '') || []);
  const telling = all.filter((word) => !FILLER.test(word));
  const words = telling.length > 0 ? telling : all;
  const [first = '', second = '', third = ''] = words;
  const joined = words
    .join('')
    .replace(/^(?=\d|$)/, 'p')
    .padEnd(3, 'x');
  const pointed = /^(north|south|east|west|central|upper|lower|new)/.test(first) && second.length > 1;
  if (pointed) yield first.charAt(0) + (third ? second.charAt(0) + third.charAt(0) : second.slice(0, 2));
  yield joined.slice(0, 3);
  yield all.map((word) => word.charAt(0)).join('');
  yield first.slice(0, 2) + second.charAt(0);
  yield first.charAt(0) + second.slice(0, 2);
  for (let b = 1; b < Math.min(joined.length, 12); b++)
    for (let c = b + 1; c < Math.min(joined.length, 12); c++)
      yield joined.charAt(0) + joined.charAt(b) + joined.charAt(c);
  for (let digit = 2; digit < 10; digit++) yield joined.slice(0, 2) + digit;
  for (let count = parseInt(`${joined.charAt(0)}00`, 36); ; count++) yield (count % 36 ** 3).toString(36);
}

/**
 * An id for each name: the one it asks for, if that is free. They depend on the names, and not on their order.
 * No id is another's whole name. With `keeps`, each gets the one it asks for in any case.
 */
export function shortNames(
  names: readonly string[],
  asked: readonly (string | undefined)[],
  { shape = /^[a-z].{2}$/, keeps = false } = {},
): string[] {
  const ids: string[] = [];
  const owners = new Map(names.map((name, at) => [squash(name), at]));
  const claim = (at: number, id: string | undefined): boolean => {
    if (ids[at] !== undefined) return true;
    if (!id || ORDER_WORDS.has(id) || (owners.get(id) ?? at) !== at) return false;
    owners.set(id, at);
    ids[at] = id;
    return true;
  };
  const order = [...names.entries()].toSorted(([, a], [, b]) => a.length - b.length || (a < b ? -1 : 1));
  for (const [at] of order) {
    const id = asked[at];
    if (keeps && id) owners.set((ids[at] = id), at);
    else claim(at, id);
  }
  for (const [at, name] of order) claim(at, CUSTOMARY.get(squash(name)));
  // Everyone's first choice goes before anyone's second.
  for (const most of [1, Infinity])
    for (const [at, name] of order) {
      let tried = 0;
      for (const id of candidates(name))
        if (tried++ >= most || claim(at, shape.test(id) ? id : undefined)) break;
    }
  return ids;
}

/** `nc` for North, and any other word as an id. */
export function coastIdOf(word: string): Coast {
  const plain = squash(word).replace(/^(north|south|east|west)$/, (point) => `${point.charAt(0)}c`);
  return plain || 'coast';
}
