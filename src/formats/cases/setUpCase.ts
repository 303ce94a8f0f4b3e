import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { type Move, type Order, provinceIdOf, type Unit } from '../../core/provinces/order.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import type { Position, Variant } from '../../core/provinces/variant.ts';
import { variantUnder } from '../../core/provinces/variantUnder.ts';
import { InputError } from '../InputError.ts';
import { NotationError } from '../orders/NotationError.ts';
import { parseOrder, readOrder } from '../orders/parseOrder.ts';
import { parsePhase } from '../orders/phaseText.ts';
import { parseUnit } from '../orders/unitText.ts';
import type { CaseText, Section } from './readCaseFile.ts';

export interface Board {
  readonly units: readonly Unit[];
  readonly dislodged: readonly Unit[];
}

export interface CaseSetUp {
  readonly situation: Situation;
  readonly orders: readonly Order[];
  readonly expected: Board;
}

function readSection<Value>(
  { file, sections }: CaseText,
  section: Section,
  read: (text: string) => Value,
): Value[] {
  return (sections[section] ?? []).map(({ line, text }) => {
    try {
      return read(text);
    } catch (error) {
      throw error instanceof NotationError ? new InputError({ file, line }, error.message) : error;
    }
  });
}

/** A line that is only repeated counts once. */
function readUnits(text: CaseText, section: Section, variant: Variant): Unit[] {
  const byProvince = new Map<string, Unit>();
  readSection(text, section, (line) => {
    const unit = parseUnit(line, variant);
    const { id, name } = variant.map.province(unit.at);
    const earlier = byProvince.get(id) ?? unit;
    if (earlier.power !== unit.power || earlier.type !== unit.type || earlier.at !== unit.at) {
      throw new NotationError(`${section} already has another unit in ${name}.`);
    }
    byProvince.set(id, unit);
  });
  return [...byProvince.values()];
}

/** Owners are written as units, whose type means nothing. Listing any leaves the other centres neutral. */
function readOwners(text: CaseText, variant: Variant): Position['owners'] {
  const listed = readSection(text, 'PRESTATE_SUPPLYCENTER_OWNERS', (line) => parseUnit(line, variant));
  if (!text.sections.PRESTATE_SUPPLYCENTER_OWNERS) return variant.position.owners;
  return Object.fromEntries(listed.map(({ at, power }) => [provinceIdOf(at), power]));
}

/** The moves of the turn before, which say where retreats are barred. */
function readLastMoves(text: CaseText, situation: Situation): { move: Move; succeeded: boolean }[] {
  const before = situation.with({ phase: { ...situation.phase, phase: 'movement' } });
  return readSection(text, 'PRESTATE_RESULTS', (line) => {
    const [head, mark] = /^(success|failure)\s*:?/i.exec(line) ?? [];
    if (!head || !mark) throw new NotationError('A result must begin with "SUCCESS:" or "FAILURE:".');
    // A line that names only a unit stands for a hold.
    const move = readOrder(line.slice(head.length), before, null, 'disband');
    return move.type === 'move' ? [{ move, succeeded: mark.toLowerCase() === 'success' }] : [];
  }).flat();
}

function withLastTurn(text: CaseText, situation: Situation): Situation {
  const moves = readLastMoves(text, situation);
  if (moves.length === 0) return situation;
  const into = (at: string, succeeded: boolean): Move[] =>
    moves
      .filter((last) => last.succeeded === succeeded && provinceIdOf(last.move.to) === provinceIdOf(at))
      .map(({ move }) => move);
  const dislodged = situation.position.dislodged.map((unit) => {
    const [attack] = into(unit.at, true);
    return { ...unit, attackedFrom: attack && !attack.byConvoy ? provinceIdOf(attack.unit.at) : null };
  });
  const contested = situation.map.provinces
    .filter((province) => !situation.pieceAt(province) && into(province.id, false).length > 1)
    .map(({ id }) => id);
  return situation.with({ position: { ...situation.position, dislodged, contested } });
}

function readExpected(text: CaseText, variant: Variant, units: readonly Unit[]): Board {
  const { file, line, sections } = text;
  const [extra] = sections.POSTSTATE_SAME ?? [];
  if (extra)
    throw new InputError(
      { file, line: extra.line },
      'POSTSTATE_SAME takes no lines. List units under POSTSTATE.',
    );
  if (!sections.POSTSTATE && !sections.POSTSTATE_SAME && !sections.POSTSTATE_DISLODGED) {
    throw new InputError({ file, line }, 'The case expects nothing. Add POSTSTATE or POSTSTATE_SAME.');
  }
  return {
    units:
      sections.POSTSTATE_SAME && !sections.POSTSTATE?.length ? units : readUnits(text, 'POSTSTATE', variant),
    dislodged: readUnits(text, 'POSTSTATE_DISLODGED', variant),
  };
}

/** Reads a case by a variant's names. Throws an `InputError` for the first line that it cannot read. */
export function setUpCase(text: CaseText, written: Variant, engine: RuleEngine): CaseSetUp {
  const variant = variantUnder(written, engine);
  const [stray] = text.strays;
  if (stray) {
    const reason = `"${stray.text.slice(0, 60)}" is in no section. Put it under PRESTATE, ORDERS or POSTSTATE.`;
    throw new InputError({ file: text.file, line: stray.line }, reason);
  }
  const phase =
    readSection(text, 'PRESTATE_SETPHASE', (line) => parsePhase(line, variant)).at(-1) ?? variant.start;
  const units = readUnits(text, 'PRESTATE', variant);
  const dislodged = readUnits(text, 'PRESTATE_DISLODGED', variant).map((unit) => ({
    ...unit,
    attackedFrom: null,
  }));
  const position = { units, dislodged, owners: readOwners(text, variant), contested: [] };
  const situation = withLastTurn(text, new Situation(variant, engine, phase, position));
  const orders = readSection(text, 'ORDERS', (line) => parseOrder(line, situation));
  return { situation, orders, expected: readExpected(text, variant, units) };
}
