import fc from 'fast-check';
import { expect, it } from 'vitest';
import { situationOf } from '../../testing/variants.ts';
import { ProvinceMap } from './ProvinceMap.ts';
import { Situation } from './Situation.ts';
import { EMPTY_POSITION } from './variant.ts';

/** Two shores, and seas with one-way links. `spare` seas that lead nowhere make the network a large one. */
function networkOf(links: number[][], spare: number) {
  const ids = ['a', 'b', ...Array.from({ length: links.length + spare }, (_, at) => `s${at}`)];
  const to = (at: number) => [...new Set(links[at - 2] ?? [])].map((next) => ids[next % (links.length + 2)]);
  const definitions = ids.map((id, at) => ({
    id,
    name: id,
    aliases: [],
    impassable: false,
    convoyableCoast: false,
    borders: [],
    army: at < 2 ? [] : null,
    fleet: [{ coast: null, to: to(at) }],
  }));
  const units = ids.slice(2).map((at) => ({ power: 'Italy', type: 'fleet', at }));
  const { variant, engine } = situationOf();
  const map = new ProvinceMap(definitions, []);
  return new Situation({ ...variant, map }, engine, variant.start, { ...EMPTY_POSITION, units });
}

it('answers as a search through every chain does', () => {
  const graphs = fc.array(fc.array(fc.nat(30), { maxLength: 3 }), { minLength: 1, maxLength: 9 });
  const check = (links, spare) => {
    const { convoys, map, pieces } = networkOf(links, spare);
    const [a, b] = map.provinces;
    const reached = (shore, without = null) => {
      const found = new Set(pieces.filter((fleet) => fleet !== without && convoys.touches(fleet, shore)));
      for (const fleet of found)
        for (const next of convoys.linksOf(fleet)) if (next !== without) found.add(next);
      return found;
    };
    for (const fleet of pieces.slice(0, links.length)) {
      expect(convoys.connects(a, b, fleet)).toBe(
        [...reached(a, fleet)].some((last) => convoys.touches(last, b)),
      );
      const cutOff = pieces.some(
        (other) => other !== fleet && !reached(a, other).has(fleet) && !reached(b, other).has(fleet),
      );
      expect(convoys.runsThrough(a, b, fleet)).toBe(
        reached(a).has(fleet) && reached(b).has(fleet) && !cutOff,
      );
    }
    expect(convoys.route(a, b) !== null).toBe(convoys.connects(a, b));
  };
  fc.assert(fc.property(graphs, fc.constantFrom(0, 33), check), { seed: 1, numRuns: 500 });
});
