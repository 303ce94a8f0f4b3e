import { type UnitType } from '../../core/provinces/order.ts';
import { canCarry } from '../../core/provinces/piece.ts';
import { type Location, type Province, standingsIn } from '../../core/provinces/ProvinceMap.ts';
import { moveBorders } from '../../core/provinces/rules/borders.ts';
import { counted, listOf } from '../../core/words.ts';
import { declareAttribute } from '../../formats/jdip/edit/declarations.ts';
import type { TextEdit } from '../../formats/jdip/edit/textEdits.ts';
import { setAttribute } from '../../formats/jdip/edit/xmlEdits.ts';
import type { PackVariant } from '../../formats/jdip/readPack.ts';
import type { XmlFile } from '../../formats/jdip/XmlFile.ts';
import { childrenNamed, type XmlElement } from '../../formats/xml/xml.ts';
import type { FixableProblem } from '../problem.ts';
import { addTo, named, problemAt, someOf } from './findings.ts';
import { Prober } from './Prober.ts';

/** Regions and centres out of reach, and a victory that needs them. */
export function checkReach(index: XmlFile, entry: PackVariant): FixableProblem[] {
  const { map } = entry.variant;
  const reached = reachable(new Prober(entry.variant));
  if (reached.size === 0) return [nobodyStarts(index, entry)];
  const passable = map.provinces.filter(({ impassable }) => !impassable);
  const lost = regionsOf(passable.filter((province) => !reached.has(province)));
  const [, ...apart] = regionsOf([...reached]).toSorted((a, b) => b.length - a.length);
  const walledIn = map.provinces.filter((at) => at.impassable && entry.variant.centres.has(at.id));
  return [
    ...[...lost, ...walledIn.map((centre) => [centre])].map((region) => unreachable(entry, region)),
    ...apart.map((region) => cutOff(entry, region)),
    ...checkVictory(index, entry, reached),
  ];
}

/** Every province that some unit, starting or built, could ever be in. */
function reachable(prober: Prober): Set<Province> {
  const { map, position, centres, builds, start } = prober.variant;
  const seen = { army: new Set<Location>(), fleet: new Set<Location>(), wing: new Set<Location>() };
  const queue: { type: UnitType; location: Location }[] = [];
  const reached = new Set<Province>();
  const [anyone = ''] = prober.powersFor([]);
  const arrive = (type: UnitType, location: Location): void => {
    if (seen[type].has(location)) return;
    seen[type].add(location);
    queue.push({ type, location });
    const { province } = location;
    const home = centres.get(province.id);
    const first = !reached.has(province);
    reached.add(province);
    if (first && (home || (home === null && builds !== 'home-only'))) buildIn(province);
  };
  const buildIn = (province: Province): void => {
    for (const { type, location } of standingsIn(province)) {
      if (prober.canStand({ power: anyone, type, at: location.id })) arrive(type, location);
    }
  };
  const tryMove = (type: UnitType, from: Location, to: Location, chain?: string): void => {
    const powers = seen[type].has(to)
      ? []
      : prober.powersFor([...from.province.borders, ...to.province.borders]);
    if (powers.some((power) => prober.everMoves({ power, type, at: from.id }, to, chain))) arrive(type, to);
  };
  for (const { type, at } of position.units) arrive(type, map.location(at));
  for (const id of Object.keys(position.owners)) {
    if (centres.get(id) || builds !== 'home-only') buildIn(map.province(id));
  }
  for (const { type, location } of queue) {
    for (const to of location.exits[type]) tryMove(type, location, to);
    if (!canCarry(prober.at(start).pieceFor({ power: anyone, type, at: location.id }))) continue;
    // An army is taken to be at hand wherever a fleet could land one.
    for (const { province: shore } of location.exits.fleet) {
      if (shore.kind === 'coastal' && !shore.impassable)
        tryMove('army', location, shore.location, moveBorders.name);
    }
  }
  return reached;
}

/** Splits provinces into the groups that adjacencies join, in either direction. */
function regionsOf(provinces: readonly Province[]): Province[][] {
  const left = new Set(provinces);
  const listedBy = new Map<Province, Province[]>();
  for (const from of provinces) for (const to of from.neighbours) addTo(listedBy, to, from);
  return provinces.flatMap((first) => {
    if (!left.delete(first)) return [];
    const region = [first];
    for (const at of region) {
      for (const next of [...at.neighbours, ...(listedBy.get(at) ?? [])])
        if (left.delete(next)) region.push(next);
    }
    return [region];
  });
}

function unreachable({ adjacency, variant }: PackVariant, region: readonly Province[]): FixableProblem {
  const { file, provinces } = adjacency;
  const ids = region.map(({ id }) => id);
  const element = provinces.get(ids[0] ?? '')?.element ?? file.root;
  const centres = ids.filter((id) => variant.centres.has(id));
  const alone = region.length === 1;
  const holding = alone ? ', which is a supply centre' : `, with ${counted(centres.length, 'supply centre')}`;
  const advice = region.some(({ impassable }) => impassable)
    ? 'Make it passable, or take the centre away.'
    : `Add an adjacency or open a border that leads there${centres.length > 0 ? '' : ', or mark it impassable'}.`;
  const wall = { label: 'Mark it impassable', edits: markImpassable(file, element) };
  // Before isImpassable, designers made a wall by letting a province list only itself.
  const { army, fleet } = variant.map.definitions[region[0]?.index ?? 0] ?? {};
  const deliberate = alone && army?.join() === ids.join() && fleet?.length === 0;
  const severity = centres.length > 0 ? 'error' : deliberate ? 'note' : 'warning';
  return problemAt(file, element, [severity, 'graph/unreachable'], {
    message: `No unit can ever reach ${listOf(someOf(region.map(named)), 'or')}${centres.length > 0 ? holding : ''}. ${advice}`,
    provinces: ids,
    fixes: alone && centres.length === 0 ? [wall] : [],
  });
}

function markImpassable(file: XmlFile, province: XmlElement): TextEdit[] {
  return [
    ...declareAttribute(file, 'PROVINCE', 'isImpassable', '(true|false) "false"'),
    ...setAttribute(file, province, 'isImpassable', 'true'),
  ];
}

function cutOff(
  { adjacency: { file, provinces } }: PackVariant,
  region: readonly Province[],
): FixableProblem {
  const ids = region.map(({ id }) => id);
  return problemAt(
    file,
    provinces.get(ids[0] ?? '')?.element ?? file.root,
    ['warning', 'graph/unreachable'],
    {
      message: `Nothing from the rest of the map can reach ${listOf(someOf(region.map(named)), 'or')}, and units there cannot leave. Add an adjacency that joins them.`,
      provinces: ids,
    },
  );
}

function nobodyStarts(index: XmlFile, { element, variant }: PackVariant): FixableProblem {
  return problemAt(index, element, ['error', 'setup/no-start'], {
    message: `No power of ${variant.name} has a unit, or a centre to build one in. Add an INITIALSTATE, or give a SUPPLYCENTER a homepower and an owner.`,
  });
}

function checkVictory(
  index: XmlFile,
  { element, variant }: PackVariant,
  reached: Set<Province>,
): FixableProblem[] {
  const needed = variant.victory.centres;
  const [condition] = childrenNamed(childrenNamed(element, 'VICTORYCONDITIONS')[0], 'WINNING_SUPPLY_CENTERS');
  const count = [...variant.centres.keys()].filter((id) => reached.has(variant.map.province(id))).length;
  if (needed === null || !condition || needed <= count) return [];
  const majority = String(Math.floor(count / 2) + 1);
  const supply = count < variant.centres.size ? `only ${count} can be reached` : `the map has only ${count}`;
  return [
    problemAt(index, condition, ['error', 'setup/unreachable-victory'], {
      message: `Victory takes ${counted(needed, 'centre')}, but ${supply}. Lower it: a majority is ${majority}.`,
      fixes: [{ label: `Make it ${majority}`, edits: setAttribute(index, condition, 'value', majority) }],
    }),
  ];
}
