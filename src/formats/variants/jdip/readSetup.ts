import { judgePlacement } from '../../../core/provinces/judge.ts';
import { provinceIdOf, type Unit } from '../../../core/provinces/order.ts';
import { provinceEngine } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { spellUnitType } from '../../../core/provinces/spelling.ts';
import { EMPTY_POSITION, type Power, type Variant } from '../../../core/provinces/variant.ts';
import { attribute, childrenNamed, type XmlElement } from '../../xml/xml.ts';
import type { Adjacency } from './readAdjacency.ts';
import type { ProblemLog } from './XmlFile.ts';

const rules = provinceEngine();

interface Context {
  readonly adjacency: Adjacency;
  readonly powers: readonly Power[];
  readonly log: ProblemLog;
}

/** Gives a variant with an empty board its centres and units. Of two entries for a province the last counts, as in jDip. */
export function readSetup(
  bare: Variant,
  element: XmlElement,
  adjacency: Adjacency,
  log: ProblemLog,
): Variant {
  const context = { adjacency, powers: bare.powers, log };
  const centres = new Map<string, string | null>();
  const owners = new Map<string, string>();
  for (const [id, entry] of byProvince(childrenNamed(element, 'SUPPLYCENTER'), context, reportCentreTwice)) {
    centres.set(id, powerIn(entry, 'homepower', id, context));
    const owner = powerIn(entry, 'owner', id, context);
    if (owner) owners.set(id, owner);
  }
  const empty = new Situation(bare, rules);
  const units = [...byProvince(childrenNamed(element, 'INITIALSTATE'), context, reportTwoUnits)].flatMap(
    ([id, entry]) => readUnit(entry, id, empty, context) ?? [],
  );
  return { ...bare, centres, position: { ...EMPTY_POSITION, units, owners: Object.fromEntries(owners) } };
}

type ReportRepeat = (
  log: ProblemLog,
  element: XmlElement,
  id: string,
  name: string,
  earlierLine: number,
) => void;

const reportCentreTwice: ReportRepeat = (log, element, id, name, line) => {
  const message = `The centre ${name} (${id}) is listed twice: here and on line ${line}. This one counts; remove the other.`;
  log.add('warning', 'setup/duplicate-centre', element, message, [id]);
};

const reportTwoUnits: ReportRepeat = (log, element, id, name, line) => {
  const message = `Two units start in ${name} (${id}): this one and the one on line ${line}. Remove one.`;
  log.add('error', 'setup/two-units', element, message, [id]);
};

function byProvince(
  elements: XmlElement[],
  { adjacency, log }: Context,
  repeat: ReportRepeat,
): Map<string, XmlElement> {
  const found = new Map<string, XmlElement>();
  for (const element of elements) {
    const written = attribute(element, 'province') ?? '';
    const location = adjacency.names.resolve(written);
    if (!location) {
      const message = `There is no province "${written}", so this line is ignored.${adjacency.names.hint(written)}`;
      log.add('error', 'setup/unknown-province', element, message);
      continue;
    }
    const id = provinceIdOf(location);
    const earlier = found.get(id);
    if (earlier) repeat(log, element, id, adjacency.map.province(id).name, earlier.line);
    found.set(id, element);
  }
  return found;
}

function powerIn(element: XmlElement, name: string, id: string, { powers, log }: Context): string | null {
  const written = attribute(element, name) ?? '';
  const wanted = written.toLowerCase();
  const power =
    powers.find((candidate) => candidate.name.toLowerCase() === wanted) ??
    powers.find(({ aliases, adjective }) =>
      [...aliases, adjective].some((alias) => alias.toLowerCase() === wanted),
    );
  if (power) return power.name;
  if (name === 'power' || (wanted !== '' && wanted !== 'none')) {
    const message = `${name}="${written}" names no power of this variant. Use one of: ${powers.map((known) => known.name).join(', ')}.`;
    log.add('error', 'setup/unknown-power', element, message, [id]);
  }
  return null;
}

/** A unit that cannot stand where it starts is kept, so that its designer can see it there. */
function readUnit(element: XmlElement, id: string, empty: Situation, context: Context): Unit | null {
  const { adjacency, log } = context;
  const power = powerIn(element, 'power', id, context);
  const written = attribute(element, 'unit') ?? '';
  const type = spellUnitType(written)?.value;
  if (!type)
    log.add('error', 'setup/unknown-unit', element, `unit="${written}" is not army, fleet or wing.`, [id]);
  if (!type || !power) return null;
  const coast = attribute(element, 'unitcoast')
    ?.toLowerCase()
    .replace(/^([nsew])(?:orth|outh|ast|est).*/, '$1c');
  const named = adjacency.names.resolve(coast ? `${id}/${coast}` : (attribute(element, 'province') ?? ''));
  const unit = { power, type, at: (type === 'fleet' && empty.map.find(named ?? id)?.id) || id };
  const { reason } = judgePlacement(empty, unit);
  if (reason !== null) {
    const message = `The ${type} of ${power} cannot start in ${id}. ${reason} Change its unit, province or unitcoast.`;
    log.add('error', 'setup/cannot-stand', element, message, [id]);
  }
  return unit;
}
