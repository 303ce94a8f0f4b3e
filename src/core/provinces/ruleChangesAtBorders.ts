import type { RuleEngine } from '../logic/RuleEngine.ts';
import { memoWeak } from '../memo.ts';
import { listOf } from '../words.ts';
import { FOR_EVER } from './borderWords.ts';
import { tellingPhases } from './borderYears.ts';
import { blockedAmong, borderCrossings, powersToAsk, type BlockedCrossing } from './crossings.ts';
import type { OrderType, UnitType } from './order.ts';
import type { Phase } from './phase.ts';
import type { Province } from './ProvinceMap.ts';
import { sentences } from './ruleChangesSentences.ts';
import { Situation } from './Situation.ts';
import { unitTypesOf, type Variant, EMPTY_POSITION } from './variant.ts';

export interface RuleChange {
  readonly kind: 'opened' | 'closed' | 'changed';
  readonly text: string;
  readonly provinces: readonly string[];
}

/** One order of one power that is blocked in one phase. */
interface Cell {
  readonly order: OrderType;
  readonly unit: UnitType;
  readonly from: Province;
  readonly to: Province;
  readonly power: string;
  readonly phase: Phase;
  /** The centres that would open it, by name. Empty if none would. */
  readonly keys: string;
}

export interface Change extends Cell {
  readonly kind: 'opened' | 'closed';
  readonly can: string;
}

/** What the borders block now that they did not, and the reverse, by asking the chains about both maps. */
export function borderChanges(before: Variant, after: Variant, engine: RuleEngine): RuleChange[] {
  const ids = changedProvinces(before, after);
  const borders = [before, after].flatMap(({ map }) =>
    nearBy(map.provinces, ids).flatMap((at) => at.borders),
  );
  const phases = tellingPhases({ ...after, map: { borders } }).filter(({ year }) => year < FOR_EVER);
  const powers = powersToAsk(new Situation(after, engine), borders);
  const old = cellsOf(before, engine, ids, phases, powers);
  const now = cellsOf(after, engine, ids, phases, powers);
  const changes: Change[] = [];
  for (const [key, cell] of now) {
    const was = old.get(key);
    if (was?.keys === cell.keys) continue;
    if (was && cell.keys) changes.push({ ...cell, kind: 'opened', can: 'can now' });
    else changes.push({ ...cell, kind: 'closed', can: existsIn(before, cell) ? 'can no longer' : 'cannot' });
  }
  for (const [key, cell] of old) {
    if (!now.has(key) && existsIn(after, cell))
      changes.push({ ...cell, kind: 'opened', can: 'can now', keys: '' });
  }
  return sentences(changes, phases, powers);
}

/** The provinces whose borders differ, or that have a border and other neighbours. */
function changedProvinces(before: Variant, after: Variant): Set<string> {
  const print = (at: Province | undefined): string =>
    at?.borders.length
      ? JSON.stringify([
          at.borders.map((border) => [border.conditions, border.canBlock]),
          at.neighbours.map(({ id }) => id),
        ])
      : '';
  const changed = after.map.provinces.filter((at) => print(at) !== print(before.map.find(at.id)?.province));
  return new Set(changed.map(({ id }) => id));
}

function nearBy(provinces: readonly Province[], ids: ReadonlySet<string>): Province[] {
  return provinces.filter((at) => [at, ...at.neighbours].some(({ id }) => ids.has(id)));
}

function cellsOf(
  variant: Variant,
  engine: RuleEngine,
  ids: ReadonlySet<string>,
  phases: readonly Phase[],
  powers: readonly string[],
): Map<string, Cell> {
  const { map } = variant;
  const types = unitTypesOf(variant);
  const crossings = borderCrossings(new Situation(variant, engine)).filter(
    ({ from, to }) => ids.has(from.province.id) || ids.has(to.province.id),
  );
  const hosts = map.provinces.filter(({ id }) => ids.has(id));
  const cells = new Map<string, Cell>();
  const add = (row: BlockedCrossing, phase: Phase, power: string): void => {
    const { order, unit, border } = row;
    const from = row.from.province;
    // A fleet convoys from where it lies, wherever the army is bound.
    const to = order === 'convoy' && unit === 'fleet' ? from : row.to.province;
    const key = [order, unit, from.id, to.id, power, phase.year, phase.season].join();
    const keys = listOf(
      border.conditions.openToOwnerOf.map((id) => map.province(id).name),
      'or',
    );
    if (types.includes(unit) && cells.get(key)?.keys !== '')
      cells.set(key, { order, unit, from, to, power, phase, keys });
  };
  const empty = new Situation(variant, engine, variant.start, EMPTY_POSITION);
  for (const phase of ids.size > 0 ? phases : []) {
    const inForce = memoWeak(({ borders }: Province) =>
      borders.filter((border) => !empty.leeway.builtIn || border.appliesIn(phase)),
    );
    const situation = empty.asking(phase, inForce);
    for (const power of powers)
      for (const row of blockedAmong(situation, [power], crossings, hosts)) add(row, phase, power);
  }
  return cells;
}

/** A border does not open by losing the adjacency that it lay on, nor close one that is new. */
function existsIn({ map }: Variant, { from, to }: Cell): boolean {
  const neighbours = map.find(from.id)?.province.neighbours;
  return (
    neighbours !== undefined && (!from.neighbours.includes(to) || neighbours.some(({ id }) => id === to.id))
  );
}
