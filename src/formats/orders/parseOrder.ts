import {
  type Order,
  type Unit,
  type UnitOrder,
  type UnitType,
  transformedType,
  provinceIdOf,
} from '../../core/provinces/order.ts';
import type { Location } from '../../core/provinces/ProvinceMap.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { capitalise, withArticle } from '../../core/words.ts';
import { parsePower } from './nameIndexes.ts';
import { NotationError } from './NotationError.ts';
import { OrderScanner } from './OrderScanner.ts';

/** What comes along when an order is copied from a list or a report: `1.`, `(*bounce*)`, `# a comment`. */
const TRIMMINGS = /^\s*\d{1,3}[.)]\s|\(\*[^*]*\*\)|#.*/g;

/**
 * Reads one order as players write it. What it leaves out, the power or the unit's type, is taken from
 * `heading` and from the board. It throws a `NotationError` for what it cannot read, but judges nothing.
 */
export function parseOrder(typed: string, situation: Situation, heading: string | null = null): Order {
  return readOrder(typed, situation, heading, null);
}

/** A verb that a heading, or the first order of a line, gives to the bare units after it. */
export type ListVerb = 'build' | 'disband';

export function listVerbIn(text: string): ListVerb | null {
  if (/^\W*build(s|ing)?\W*$/i.test(text)) return 'build';
  return /^\W*(disband(s|ments?)?|remov(es?|als?)|destroys?)\W*$/i.test(text) ? 'disband' : null;
}

export function readOrder(
  typed: string,
  situation: Situation,
  heading: string | null,
  listed: ListVerb | null,
): Order {
  const { variant } = situation;
  const text = typed
    .replace(TRIMMINGS, '')
    .replace(/\boff(?: the)? board\b/i, 'OTB')
    .replace(/(?<!\p{L})(\p{L}+)\s*:/gu, (whole, word: string) =>
      listVerbIn(word) ? `${listVerbIn(word)} ` : whole,
    )
    .replace(/\b(?:(?:\d|one|a) )?builds? (?:is |are )?waived\b/i, 'waive');
  const colon = text.indexOf(':');
  const scanner = new OrderScanner(text, variant, colon + 1);
  const power =
    colon < 0
      ? (scanner.takePower() ?? heading)
      : parsePower(text.slice(0, colon), variant, text.slice(colon));
  if (scanner.done) throw new NotationError('There is no order here. Write one like "A par - bur".');

  const leading = scanner.takeLeading('build', 'disband', 'waive');
  if (leading === 'waive') {
    if (power === null) throw new NotationError('Say which power waives its build, as in "France: waive".');
    return { type: 'waive', power };
  }
  // "Hold Paris", "Move A par to bur"
  const holds = scanner.takeLeading('hold', 'move') === 'hold';
  const type = scanner.takeUnitType();
  const at = scanner.place('where the unit is');
  const verb = leading ?? scanner.take('build', 'disband') ?? (scanner.done && !holds ? listed : null);
  const unit = namedUnit(situation, { power, type, at }, verb === 'build');
  const bare = verb === 'build' || verb === 'disband' ? verb : holds ? 'hold' : null;
  const order: Order = bare ? { type: bare, unit } : readAction(scanner, situation, unit);
  scanner.end();
  return order;
}

interface Named {
  readonly power: string | null;
  readonly type: UnitType | undefined;
  readonly at: Location;
}

function namedUnit(situation: Situation, { power, type, at }: Named, building: boolean): Unit {
  const { province } = at;
  const { centres, powers } = situation.variant;
  const dislodged = situation.dislodgedAt(province);
  const standing = situation.pieceAt(province);
  const meansStanding = standing?.power === power && dislodged?.power !== power;
  const there = building ? undefined : meansStanding ? standing : (dislodged ?? standing);
  if (building && !type && province.kind === 'coastal' && !at.coast) {
    throw new NotationError(
      `Say what to build in ${province.name}: "build A ${province.id}" or "build F ${province.id}".`,
    );
  }
  const owner = situation.ownerOf(province.id) ?? centres.get(province.id) ?? powers[0]?.name ?? '';
  const unitType = type ?? there?.type ?? (province.kind === 'sea' || at.coast ? 'fleet' : 'army');
  const place = unitType !== 'fleet' ? province.id : at.coast || there?.type !== 'fleet' ? at.id : there.at;
  return { power: power ?? there?.power ?? owner, type: unitType, at: place };
}

function readAction(scanner: OrderScanner, situation: Situation, unit: Unit): UnitOrder {
  const verb = scanner.take('hold', 'move', 'retreat', 'support', 'convoy', 'transform');
  if (verb === 'transform') return readTransformation(scanner, unit);
  if (verb === 'hold') return { type: 'hold', unit };
  if (verb === 'support' || verb === 'convoy') return readHelp(scanner, verb, unit, situation);
  if (verb === null) {
    throw new NotationError(
      'The order does not say what the unit does. Add H, or - and a province, or S, or C.',
    );
  }
  // "retreats OTB"
  if (scanner.takeLeading('disband')) return { type: 'disband', unit };
  const stops = [readDestination(scanner)];
  while (scanner.take('move')) stops.push(readDestination(scanner));
  const to = stops.pop() ?? '';
  const byConvoy = readByConvoy(scanner);
  if (byConvoy && stops.length === 0) stops.push(...readRoute(scanner));
  if (stops.length > 0) return { type: 'move', unit, to, byConvoy: true, route: stops };
  if (byConvoy) return { type: 'move', unit, to, byConvoy };
  return { type: verb === 'retreat' || situation.phase.phase === 'retreat' ? 'retreat' : 'move', unit, to };
}

/** "transforms", "becomes a fleet", "converts to F spa/nc". */
function readTransformation(scanner: OrderScanner, unit: Unit): UnitOrder {
  scanner.takeLeading('move');
  const type = scanner.takeUnitType(true) ?? transformedType(unit.type);
  if (type !== transformedType(unit.type)) {
    throw new NotationError(
      `${capitalise(withArticle(unit.type))} cannot transform into ${withArticle(type)}.`,
    );
  }
  const place = scanner.done ? provinceIdOf(unit.at) : scanner.place('where the new unit stands').id;
  return { type: 'hold', unit, transforms: type === 'fleet' ? place : provinceIdOf(place) };
}

function readDestination(scanner: OrderScanner): string {
  // "moves to", "retreats -> "
  scanner.takeLeading('move');
  return scanner.place('where to').id;
}

function readByConvoy(scanner: OrderScanner): boolean {
  const by = scanner.take('by');
  const convoy = scanner.take('convoy');
  if (convoy) scanner.take('by');
  return (convoy ?? by) !== null;
}

/** The seas after "via". */
function readRoute(scanner: OrderScanner): string[] {
  const route: string[] = [];
  while (!scanner.done) {
    scanner.takeUnitType();
    route.push(scanner.place('which way the convoy goes').province.id);
    scanner.take('move');
  }
  return route;
}

function readHelp(
  scanner: OrderScanner,
  type: 'support' | 'convoy',
  unit: Unit,
  situation: Situation,
): UnitOrder {
  // "support hold gas", "supports move from gas to bur"
  scanner.takeLeading('hold', 'move');
  const otherPower = scanner.takePower();
  const otherType = scanner.takeUnitType();
  const { province } = scanner.place(`which unit to ${type}`);
  const mistaken = otherPower !== null && otherPower !== (situation.pieceAt(province)?.power ?? otherPower);
  const other = { from: province.id, otherType, ...(mistaken && { otherPower }) };
  const moves = scanner.take('move') !== null;
  if (scanner.takeLeading('hold') || !moves) {
    if (type === 'convoy')
      throw new NotationError('A convoy must say where the army goes: "F nth C A lon - bel".');
    return { type, unit, to: null, ...other };
  }
  const to = readDestination(scanner);
  readByConvoy(scanner);
  return { type, unit, to, ...other };
}
