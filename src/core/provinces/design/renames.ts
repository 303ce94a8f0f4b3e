import { keyOfPoint } from '../../geometry/planar/arcs.ts';
import type { ProvinceDocument } from '../document.ts';
import type { Game } from '../gameTree.ts';
import type { Unit } from '../order.ts';
import type { Position } from '../variant.ts';
import type { Design } from './design.ts';
import { placeRenamer, withIdChanged, withPowerChanged } from './follow.ts';
import { withDocument } from './setUpEdits.ts';

/** What has only changed its name between two states of a variant. */
export interface Renames {
  readonly provinces: readonly (readonly [before: ProvinceDocument, after: ProvinceDocument])[];
  readonly powers: readonly (readonly [before: string, after: string])[];
}

/** A province is known again by the point where its unit stands, and a power by its colour. */
export function renamesBetween(before: Design, after: Design): Renames {
  const spot = ({ places }: Design, id: string): string => keyOfPoint(places.get(id) ?? { x: NaN, y: NaN });
  const now = new Map(after.document.provinces.map((province) => [province.id, province]));
  const had = new Set(before.document.provinces.map(({ id }) => id));
  const fresh = new Map(
    [...now].flatMap(([id, province]) => (had.has(id) ? [] : [[spot(after, id), province] as const])),
  );
  const [oldPowers = [], newPowers = []] = [before, after].map(({ document }) =>
    document.powers.map(({ name }) => name),
  );
  const unknown = newPowers.filter((name) => !oldPowers.includes(name));
  return {
    provinces: before.document.provinces.flatMap((old) => {
      const same = now.get(old.id) ?? fresh.get(spot(before, old.id));
      return same && (same.id !== old.id || same.name !== old.name) ? [[old, same] as const] : [];
    }),
    powers: oldPowers.flatMap((old) => {
      const same = unknown.find((name) => after.colours.get(name) === before.colours.get(old));
      return same && !newPowers.includes(old) ? [[old, same] as const] : [];
    }),
  };
}

/** The earlier state under the later one's names, so that the two can be compared. */
export function designUnder(design: Design, { provinces, powers }: Renames): Design {
  const moved = provinces.reduce((each, [old, { id }]) => withIdChanged(each, old.id, id), design);
  const named = moved.document.provinces.map((province) => ({
    ...province,
    name: provinces.find(([, { id }]) => id === province.id)?.[1].name ?? province.name,
  }));
  return powers.reduce(
    (each, [old, name]) => withPowerChanged(each, old, name),
    withDocument(moved, { provinces: named }),
  );
}

export function positionUnder(
  { units, owners, dislodged, contested }: Position,
  { provinces, powers }: Renames,
): Position {
  const place = (at: string): string =>
    provinces.reduce((each, [old, { id }]) => placeRenamer(old.id, id)(each), at);
  const power = (name: string): string => new Map(powers).get(name) ?? name;
  const unit = <Each extends Unit>(each: Each): Each => ({
    ...each,
    at: place(each.at),
    power: power(each.power),
  });
  return {
    units: units.map(unit),
    owners: Object.fromEntries(Object.entries(owners).map(([id, owner]) => [place(id), power(owner)])),
    dislodged: dislodged.map((each) => ({
      ...unit(each),
      attackedFrom: each.attackedFrom && place(each.attackedFrom),
    })),
    contested: contested.map(place),
  };
}

/** Shorter words are those of the orders themselves. */
const SHORTEST_WORD = 3;

/** Orders with the new names. A province is written by its id, which no later rename leaves half replaced. */
function textUnder(text: string, { provinces, powers }: Renames, kept: readonly string[]): string {
  const words = new Map(
    [
      ...kept.map((name) => [name, name] as const),
      ...provinces.flatMap(([old, { id }]) =>
        [old.id, old.name, ...old.aliases].map((word) => [word, id] as const),
      ),
      ...powers,
    ].flatMap(([word, instead]) =>
      word.length < SHORTEST_WORD ? [] : [[word.toLowerCase(), instead] as const],
    ),
  );
  const any = [...words.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .join('|');
  return text.replaceAll(
    new RegExp(`(?<![\\p{L}\\d])(?:${any})(?![\\p{L}\\d])`, 'giu'),
    (word) => words.get(word.toLowerCase()) ?? word,
  );
}

/** `after` is the variant with the new names. */
export function gameUnder(game: Game, renames: Renames, after: Design): Game {
  const started = ({ phase, position }: Game['start']): Game['start'] => ({
    phase,
    position: positionUnder(position, renames),
  });
  // "Gulf of Lyon" stays when Lyon is renamed.
  const kept = after.document.provinces.flatMap(({ name }) => (name.includes(' ') ? name : []));
  return {
    ...game,
    rules: designUnder(withDocument(after, { rules: game.rules }), renames).document.rules,
    start: started(game.start),
    turns: game.turns.map((turn) => ({
      ...turn,
      text: textUnder(turn.text, renames, kept),
      ...(turn.start && { start: started(turn.start) }),
    })),
  };
}
