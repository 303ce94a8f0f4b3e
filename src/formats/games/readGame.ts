import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { canRetreat } from '../../core/provinces/adjudication/retreats.ts';
import type { Game, GameTurn, Unread } from '../../core/provinces/gameTree.ts';
import { placeOf, powerOf, provinceIdOf, type Order, type Unit } from '../../core/provinces/order.ts';
import { asMeant } from '../../core/provinces/orderWords.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import { placesFor } from '../../core/provinces/ProvinceMap.ts';
import { verdictsOf, type Mark, type TurnRecord } from '../../core/provinces/review/record.ts';
import { startsOf } from '../../core/provinces/review/starts.ts';
import type { ProvinceRules } from '../../core/provinces/rules/ruleSets.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { EMPTY_POSITION } from '../../core/provinces/variant.ts';
import { counted } from '../../core/words.ts';
import { InputError } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { parsePower, powersMeant } from '../orders/nameIndexes.ts';
import { NotationError } from '../orders/NotationError.ts';
import { readOrder } from '../orders/parseOrder.ts';
import { formatTurn } from '../orders/parseTurn.ts';
import type { GameText } from './savedGames.ts';
import { splitGame, type Listed, type WrittenOrder, type WrittenTurn } from './splitGame.ts';
import { Tracker, type ReadOrder } from './Tracker.ts';

/** A turn of a pasted game, as its source has it. */
export interface ReadTurn {
  readonly situation: Situation;
  readonly orders: readonly Order[];
  readonly record: TurnRecord;
  /** Where it leaves the game, going by the source. */
  readonly after: Situation;
}

export interface ReadGame {
  readonly turns: readonly ReadTurn[];
  readonly unread: readonly Unread[];
  /** How often the source's units were not where the game had put them. */
  readonly surprises: number;
  /** The units were worked out from the orders, which then fit any variant with those provinces. */
  readonly hasGuessedUnits: boolean;
  /** The text with its litter blanked out, so that lines keep their numbers. */
  readonly text: string;
}

/** webDiplomacy calls Bulgaria's east coast north. */
function withOwnCoasts(notation: string, { map }: Situation): string {
  return map.find('bul/ec') && !map.find('bul/nc')
    ? notation.replaceAll('Bulgaria (North Coast)', 'Bulgaria (East Coast)')
    : notation;
}

function readWritten({ notation, power: spelt }: WrittenOrder, situation: Situation): Order {
  const [power, rival] = spelt === null ? [] : powersMeant(spelt, situation.variant);
  const heading = power && !rival ? power.name : null;
  const bare =
    situation.phase.phase === 'adjustment' &&
    !/\b(?:build|disband|remov|destroy|waive)|\s[BD]$/i.test(notation);
  const order = readOrder(withOwnCoasts(notation, situation), situation, heading, bare ? 'build' : null);
  if (heading !== null || order.type === 'waive') return order;
  const province = situation.map.province(order.unit.at);
  if (
    order.type === 'build'
      ? situation.ownerOf(province.id)
      : (situation.pieceAt(province) ?? situation.dislodgedAt(province))
  )
    return order;
  if (spelt !== null) parsePower(spelt, situation.variant);
  throw new NotationError('Nothing says whose unit this is. Put its power and a colon in front.');
}

/** The orders for units that have others under a later heading for the same turn. */
function supersededIn(orders: readonly ReadOrder[]): ReadOrder[] {
  const keyOf = ({ order }: ReadOrder): string => `${powerOf(order)} ${placeOf(order)}`;
  const latest = new Map(orders.map((each) => [keyOf(each), each.written.heading]));
  return orders.filter((each) => each.written.heading !== latest.get(keyOf(each)));
}

class Reader {
  readonly tracker: Tracker;
  readonly unread: Unread[] = [];
  hasGuessedUnits = false;
  private readonly file: string;

  constructor(file: string, start: Situation) {
    this.file = file;
    this.tracker = new Tracker(start);
  }

  /** `unmarked` is what an order without a verdict means. */
  turn(
    written: WrittenTurn,
    unmarked: (order: WrittenOrder) => Mark[] | null,
    isFirst: boolean,
  ): Omit<ReadTurn, 'after'> {
    const { tracker } = this;
    const skipped = tracker.moveTo(written.phase);
    const unreadBefore = this.unread.length;
    const hasUnits = this.takeLists(written, skipped);
    let orders = this.orders(written);
    // The first turn may be the start's or any other, and after a gap the units may be anywhere.
    const strangers =
      orders.filter((order) => !tracker.has(order)).length + this.unread.length - unreadBefore;
    const isMidGame =
      !hasUnits && (skipped || (written.undated && isFirst && strangers > written.orders.length / 3));
    if (isMidGame) {
      this.hasGuessedUnits = true;
      const owners = written.centres.length > 0 ? tracker.situation.position.owners : null;
      tracker.forget();
      if (owners) tracker.setOwners(owners);
      this.unread.length = unreadBefore;
      orders = this.possible(this.orders(written));
    }
    const reposted = supersededIn(orders);
    orders = orders.filter((each) => !reposted.includes(each));
    const isWhole =
      this.unread.length === unreadBefore &&
      orders.every((each) => each.written.fromSite) &&
      (!written.atEdge || isMidGame);
    if (!hasUnits) tracker.meet(orders, isWhole);
    tracker.settleCoasts(orders);
    tracker.settleOwners(orders, isMidGame || (skipped && hasUnits));
    const verdicts = orders.flatMap(({ order, written: line }) => {
      const marks = line.marks ?? unmarked(line);
      return marks ? [[order, marks] as const] : [];
    });
    const dating = written.undated
      ? [`No heading dates this turn. It is taken for ${formatPhase(written.phase)}.`]
      : [];
    const { situation, guessedOwners } = tracker;
    return {
      situation,
      orders: orders.map(({ order }) => asMeant(situation, order)),
      record: {
        verdicts: verdictsOf(verdicts),
        guesses: [
          ...dating,
          ...(reposted.length > 0
            ? [
                `This turn is given twice, and the later orders stand in place of ${counted(reposted.length, 'earlier one')}.`,
              ]
            : []),
          ...tracker.takeGuesses(),
        ],
        ...(guessedOwners.length > 0 && { guessedOwners }),
      },
    };
  }

  private orders({ orders }: WrittenTurn): ReadOrder[] {
    return orders.flatMap((written) =>
      this.attempt(written, () => ({ order: readWritten(written, this.tracker.situation), written })),
    );
  }

  /** Where the orders are all that says who stands where, one that cannot be true is shown as unread. */
  private possible(orders: readonly ReadOrder[]): ReadOrder[] {
    const { map } = this.tracker.situation;
    const claims = new Map<string, ReadOrder>();
    return orders.flatMap((each) =>
      this.attempt(each.written, () => {
        const { order } = each;
        if (order.type === 'waive') return each;
        const [province, rival] = [map.province(order.unit.at), claims.get(placeOf(order))];
        if (placesFor(province, order.unit.type).length === 0)
          throw new NotationError(`No ${order.unit.type} can stand in ${province.name}.`);
        if (rival && powerOf(rival.order) !== powerOf(order))
          throw new NotationError(
            `Line ${rival.written.line} has a unit of ${powerOf(rival.order)} in ${province.name}.`,
          );
        claims.set(province.id, each);
        return each;
      }),
    );
  }

  /** Says whether the units were listed. */
  private takeLists({ units, centres }: WrittenTurn, skipped: boolean): boolean {
    const { tracker } = this;
    const { variant } = tracker.situation;
    const bare = tracker.situation.with({ position: EMPTY_POSITION });
    const read = (lists: readonly Listed[]): { unit: Unit; dislodged: boolean }[] =>
      lists.flatMap(({ line, power, items }) =>
        /^(?:unowned|neutral)$/i.test(power) && powersMeant(power, variant).length === 0
          ? []
          : items
              .map((item) => item.trim())
              .filter(Boolean)
              .flatMap((text) =>
                this.attempt({ line, text }, () => {
                  const order = readOrder(
                    `hold ${text.replace(/^\*|\.$/g, '')}`,
                    bare,
                    parsePower(power, variant),
                    null,
                  );
                  return order.type === 'waive' ? [] : { unit: order.unit, dislodged: text.startsWith('*') };
                }).flat(),
              ),
      );
    const listed = read(units);
    const those = (dislodged: boolean): Unit[] =>
      listed.flatMap((each) => (each.dislodged === dislodged ? each.unit : []));
    if (skipped && listed.length > 0) tracker.forget();
    if (listed.length > 0) tracker.setUnits(those(false), those(true));
    const owners = read(centres).flatMap(({ unit: { at, power } }) =>
      variant.centres.has(provinceIdOf(at)) ? [[provinceIdOf(at), power] as const] : [],
    );
    if (owners.length > 0) tracker.setOwners(Object.fromEntries(owners));
    return listed.length > 0;
  }

  private attempt<Value>({ line, text }: Pick<Unread, 'line' | 'text'>, read: () => Value): Value[] {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      if (this.unread.push({ line, text, problem: error.message }) > LIMITS.unreadLines)
        throw new InputError(
          { file: this.file, line },
          `More than ${LIMITS.unreadLines} lines cannot be read, which is the limit. The last: ${error.message}`,
        );
      return [];
    }
  }
}

/** Reads a game on one variant, or only its first `sample` lines of use. */
export function readGame(source: GameText, start: Situation, sample?: number): ReadGame {
  const { turns: written, used } = splitGame(source, start.variant, sample);
  const { file, lines } = source;
  if (written.length > LIMITS.turns - 1 || written.some(({ orders }) => orders.length > LIMITS.orderLines))
    throw new InputError(
      { file },
      `A game holds at most ${LIMITS.turns} turns, of ${LIMITS.orderLines} orders each.`,
    );
  const all = written.flatMap(({ orders }) => orders);
  // A program that marks only failures leaves the successes bare. A person may just not have said.
  const bareSucceeds =
    all.some(({ marks, isJudged }) => isJudged && marks?.length) &&
    !all.some(({ marks, text }) => marks?.length === 0 && /\b(?:ok|succe|resolved)/i.test(text));
  const reader = new Reader(file, start);
  const turns = written.flatMap((each, at): ReadTurn[] => {
    const turn = reader.turn(each, ({ fromSite }) => (fromSite || bareSucceeds ? [] : null), at === 0);
    // A list without orders only says how things stand, unless a later turn shows that all held.
    if (each.orders.length === 0 && (each.units.length === 0 || at === written.length - 1)) return [];
    reader.tracker.play(turn.orders, turn.record);
    return [{ ...turn, after: reader.tracker.situation }];
  });
  return {
    turns,
    unread: reader.unread.toSorted((a, b) => a.line - b.line),
    surprises: reader.tracker.surprises,
    hasGuessedUnits: reader.hasGuessedUnits,
    text: lines
      .map((line, at) => (used.has(at + 1) ? line : ''))
      .join('\n')
      .trimEnd(),
  };
}

/** As a game that can be played on. */
export function gameOf({ turns, unread, text }: ReadGame, rules: ProvinceRules): Game | null {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return null;
  const isIdle = (next: Situation): boolean =>
    next.phase.phase === 'retreat'
      ? !next.dislodged.some((piece) => canRetreat(next, piece))
      : next.phase.phase === 'adjustment' && last.situation.phase.phase === 'adjustment';
  let open = last.after;
  while (isIdle(open)) {
    const { phase, position } = adjudicate(open, []);
    open = open.with({ phase, position });
  }
  const all = [...turns, { situation: open, orders: [], record: undefined }];
  const starts = startsOf(all);
  const written = all.map(({ situation, orders, record }, at): GameTurn => {
    const start = starts[at];
    return {
      id: at + 1,
      parent: at || null,
      text: formatTurn(orders, situation),
      phase: situation.phase,
      ...(start && { start }),
      ...(record && { record }),
    };
  });
  return {
    start: { phase: first.situation.phase, position: first.situation.position },
    rules,
    turns: written,
    pasted: { text, unread },
  };
}
