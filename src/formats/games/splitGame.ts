import {
  fitPhase,
  formatPhase,
  phaseAt,
  phaseIndex,
  stepPhase,
  type Phase,
  type PhaseType,
} from '../../core/provinces/phase.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { powerNames, powersMeant } from '../orders/nameIndexes.ts';
import { listVerbIn } from '../orders/parseOrder.ts';
import { headingIn } from '../orders/parseTurn.ts';
import { datingAfter, datingIn, kindHeadingIn, phaseOf, type Dating } from './headings.ts';
import { plainLineAt } from './plainLines.ts';
import type { GameText } from './savedGames.ts';
import {
  mayBeOrder,
  withRetreatApart,
  looksLikeOrder,
  marksIn,
  SENTENCE,
  wordedAs,
  type Worded,
} from './wordings.ts';

export interface WrittenOrder extends Worded {
  readonly line: number;
  readonly text: string;
  /** As its heading or its own line spells it. */
  readonly power: string | null;
  /** The line of the heading that dates it. */
  readonly heading: number;
}

/** One power's units or centres, as listed before a turn. */
export interface Listed {
  readonly line: number;
  readonly power: string;
  readonly items: string[];
}

export interface WrittenTurn {
  readonly phase: Phase;
  /** No heading dates it. */
  readonly undated: boolean;
  readonly orders: WrittenOrder[];
  readonly units: Listed[];
  readonly centres: Listed[];
  /** The text begins or ends in it, so it may be cut short. */
  atEdge: boolean;
}

export interface SplitGame {
  /** Oldest first. */
  readonly turns: readonly WrittenTurn[];
  /** The numbers of the lines that are not litter. */
  readonly used: ReadonlySet<number>;
}

const LISTS: readonly [RegExp, 'units' | 'centres' | null][] = [
  [/^(?:units|positions?):$|^starting position\b/i, 'units'],
  [/^(?:(?:ownership of )?supply )?cent(?:re|er)s:$/i, 'centres'],
  [/^orders:$/i, null],
];

export function variantNamedIn({ lines }: GameText): string | undefined {
  return lines
    .slice(0, 20)
    .map((line) => /^(?:::\s.*\b)?Variant:\s*(.{1,80}?)\s*$/.exec(line)?.[1])
    .find(Boolean);
}

/** The kind of phase that an order can only belong to. */
function kindOf({ notation }: Worded, heading: PhaseType | null, hasMoved: boolean): PhaseType {
  if (/^(?:(?:\d|one) )?(?:builds?|waive[sd]?)\b|\s(?:B|builds?)$/i.test(notation)) return 'adjustment';
  if (heading && heading !== 'movement') return heading;
  if (/\s(?:R|retreats?)\s/i.test(notation)) return 'retreat';
  if (/^(?:disbands?|removes?|destroys?)\b|\s(?:D|disbands?|OTB)$/i.test(notation))
    return hasMoved && !/^(?:remove|destroy)/i.test(notation) ? 'retreat' : 'adjustment';
  return 'movement';
}

/** Reads a game's text line by line, under the headings that it has met. */
class Splitter {
  readonly used = new Set<number>();
  /** By phase, in the order of the text. */
  readonly turns = new Map<string, WrittenTurn>();
  private dating: Dating | null = null;
  private heading = 0;
  /** The last line was a power's heading or an order. */
  private isAmongOrders = false;
  private kind: PhaseType | null = null;
  private power: string | null = null;
  private list: 'units' | 'centres' | null = null;
  private last: WrittenOrder[] | null = null;
  private lastList: Listed | null = null;
  private readonly variant: Variant;
  private readonly autumnRetreats: boolean;
  private readonly fromData: boolean;

  constructor(variant: Variant, { lines, fromData = false }: GameText) {
    this.fromData = fromData;
    this.variant = variant;
    this.autumnRetreats = [/^\W*fall,? \d/i, /^\W*autumn,? \d/i].every((season) =>
      lines.some((line) => season.test(line)),
    );
  }

  /** Says whether the line was of use. */
  take(text: string, line: number): boolean {
    const isUsed = text !== '' && !text.startsWith('# Not read') && this.takeLine(text, line);
    if (text !== '' || this.last !== null) this.isAmongOrders = isUsed;
    return isUsed;
  }

  private takeLine(text: string, line: number): boolean {
    const list = LISTS.find(([title]) => title.test(text));
    if (list) [this.list, this.lastList] = [list[1], null];
    const dating =
      datingIn(text, this.variant, this.autumnRetreats) ??
      datingAfter(this.dating, text, this.variant, this.autumnRetreats);
    const [, before, after = text] = /^([^:]{1,40}):\s*(\S.*)/.exec(text) ?? this.powerBefore(text) ?? [];
    const named =
      before !== undefined && !kindHeadingIn(before) && !listVerbIn(before)
        ? before.replace(/[*_=#]/g, '').trim()
        : undefined;
    const rest = named === undefined ? text : after;
    if (this.list && !list && !dating && this.takeListed(named, rest, line)) return true;
    if (!list && !dating && this.takeOrders(named, rest, line)) return true;
    if (dating) {
      // A judge names the next phase at the end of its letter.
      if (/\bnext phase\b|\bdeadline\b/i.test(text)) return false;
      const hadOrders = this.last !== null;
      this.heading = line;
      [this.dating, this.kind, this.last] = [dating, dating.kind, null];
      // A power's heading holds for the dates under it, until it has had orders.
      this.power = headingIn(text.replace(/[,(-].*/, ''), this.variant) ?? (hadOrders ? null : this.power);
      this.list = list?.[1] ?? null;
      return true;
    }
    const [kind, power] = [kindHeadingIn(text), this.powerHeading(text)];
    if (kind) this.kind = kind;
    else if (power || (!list && /^\p{Lu}[\p{L} '-]{1,30}:$/u.test(text)))
      this.power = power || text.slice(0, -1);
    else return list !== undefined || this.takeSentence(text);
    this.last = null;
    return true;
  }

  /** The player's name may follow: "England - Alice". */
  private powerHeading(text: string): string | null {
    if (text.length > 60) return null;
    const [, name, player = ''] = /^(.+?)\s*(?:[:,]|\s[–—-])\s*(.+)$/.exec(text) ?? [];
    const isPlayer =
      name !== undefined &&
      player.split(' ').length < 4 &&
      !looksLikeOrder(player, this.variant, true) &&
      !mayBeOrder(player, this.variant);
    return (
      headingIn(text, this.variant) ??
      (isPlayer ? (powerNames(this.variant).exact(name)?.name ?? null) : null)
    );
  }

  /** "France A par - bur" and "France - A par - bur". */
  private powerBefore(text: string): RegExpExecArray | null {
    const found =
      /^(\p{L}[\p{L} -]{2,30}?)[\s–-]+((?:[AF]|army|fleet|builds?|disbands?|removes?)\s.*)/iu.exec(text);
    return found && powerNames(this.variant).exact(found[1] ?? '') ? found : null;
  }

  private turnAt(kind: PhaseType, steps = 0): WrittenTurn {
    const { variant, dating } = this;
    const phase = stepPhase(
      phaseOf(dating ?? fitPhase({ ...variant.start, phase: 'movement' }, variant), kind, variant),
      steps,
      variant,
    );
    const key = dating ? formatPhase(phase) : kind;
    const turn = this.turns.get(key) ?? {
      phase,
      undated: !dating,
      orders: [],
      units: [],
      centres: [],
      atEdge: false,
    };
    this.turns.set(key, turn);
    return turn;
  }

  /** A list that follows orders is of how they left the board. */
  private takeListed(power: string | undefined, text: string, line: number): boolean {
    const { list, lastList } = this;
    if (!list) return false;
    if (
      power === undefined &&
      lastList &&
      !(lastList.items.at(-1) ?? '.').endsWith('.') &&
      /[,.]/.test(text) &&
      list === 'centres'
    ) {
      lastList.items.splice(0, Infinity, ...`${lastList.items.join(',')} ${text}`.split(','));
      return true;
    }
    if (power === undefined || /^\d|->| - /.test(text)) return false;
    const here = this.turnAt(this.kind ?? 'movement');
    const turn = here.orders.length === 0 ? here : this.turnAt('retreat', 1);
    this.lastList = { line, power, items: text.split(',') };
    turn[list].push(this.lastList);
    return true;
  }

  private takeOrders(named: string | undefined, text: string, line: number): boolean {
    const power = named ?? this.power;
    const isKnown = power !== null && powersMeant(power, this.variant).length > 0;
    const whole = wordedAs(text);
    const parts =
      whole.fromSite || whole.isJudged
        ? [text]
        : text
            .split(/[;,](?![^()[\]]*[)\]])| (?:and|&) (?=[AF] )/)
            .map((part) => part.trim())
            .filter(Boolean)
            .flatMap(withRetreatApart);
    const worded = parts.map((part) => ({ ...(parts.length > 1 ? wordedAs(part) : whole), text: part }));
    const [first] = worded;
    if (!first || (text.endsWith('?') && !this.fromData) || (named === undefined && this.powerHeading(text)))
      return false;
    const isExpected =
      isKnown && (named !== undefined || this.isAmongOrders) && !SENTENCE.test(text) && !kindHeadingIn(text);
    if (!(
      first.fromSite ||
      (this.fromData && this.dating !== null && named !== undefined) ||
      looksLikeOrder(first.notation, this.variant, isKnown) ||
      (isExpected && mayBeOrder(first.notation, this.variant))
    ))
      return false;
    const [verb = ''] = /^(?:builds?|disbands?|removes?)\b/i.exec(first.notation) ?? [];
    for (const each of worded) {
      const notation =
        verb && /^(?:[AF]|army|fleet)\s/i.test(each.notation) ? `${verb} ${each.notation}` : each.notation;
      const order = { ...each, notation, line, power, heading: this.heading };
      const moves = this.kind === 'movement' || this.kind === null ? this.turnAt('movement').orders : [];
      const unit = notation.replace(/^disbands? |\s(?:D|disbands?|OTB)$/i, '');
      const hasMoved = unit !== notation && moves.some((move) => move.notation.startsWith(unit));
      this.last = this.turnAt(kindOf(order, this.kind, hasMoved)).orders;
      this.last.push(order);
    }
    this.list = null;
    return true;
  }

  /** jDip may put the verdict on a line of its own. */
  private takeSentence(text: string): boolean {
    const order = SENTENCE.test(text) ? this.last?.pop() : undefined;
    if (order)
      this.last?.push({
        ...order,
        isJudged: true,
        marks: [...new Set([...(order.marks ?? []), ...marksIn(text)])],
      });
    return order !== undefined;
  }
}

/** Orders above the first heading belong to the turn next to it: the later one if the newest turn comes first. */
function dated(turns: readonly WrittenTurn[], variant: Variant): WrittenTurn[] {
  const moves = turns.filter(({ undated, phase }) => !undated && phase.phase === 'movement');
  const [first, second] = moves.map(({ phase }) => phaseIndex(phase, variant));
  if (first === undefined) return [...turns];
  const newestFirst =
    second === undefined ? turns.some(({ orders }) => /^the /i.test(orders[0]?.text ?? '')) : second < first;
  let index = first + (newestFirst ? 1 : -1);
  while (phaseAt(index, variant).phase !== 'movement') index += newestFirst ? 1 : -1;
  return turns.map((turn) => {
    if (!turn.undated) return turn;
    const movement = phaseAt(index, variant);
    const phase = phaseOf(movement, turn.phase.phase, variant);
    // Where no builds follow the movement, a disband whose heading is cut off was a retreat.
    return { ...turn, phase: phaseIndex(phase, variant) < index ? { ...movement, phase: 'retreat' } : phase };
  });
}

function merged(turns: readonly WrittenTurn[]): WrittenTurn[] {
  const byPhase = new Map<string, WrittenTurn>();
  for (const turn of turns) {
    const same = byPhase.get(formatPhase(turn.phase));
    byPhase.set(formatPhase(turn.phase), same ? { ...same, orders: [...same.orders, ...turn.orders] } : turn);
  }
  return [...byPhase.values()];
}

/** Sorts a game's lines into turns, and passes over the rest. It stops after `most` orders. */
export function splitGame(game: GameText, variant: Variant, most = Infinity): SplitGame {
  const { lines } = game;
  const splitter = new Splitter(variant, game);
  const { used } = splitter;
  for (let at = 0; at < lines.length && used.size < most;) {
    const [text, count] = plainLineAt(lines, at);
    const isUsed = splitter.take(text, at + 1) || (at < 20 && text.startsWith('Variant:'));
    for (const end = at + count; at < end; at++) if (isUsed) used.add(at + 1);
  }
  const found = [...splitter.turns.values()].filter(
    ({ orders, units, centres }) => orders.length + units.length + centres.length > 0,
  );
  const movements = found.filter(({ phase, orders }) => phase.phase === 'movement' && orders.length > 0);
  for (const turn of [movements[0], movements.at(-1)]) if (turn) turn.atEdge = true;
  return {
    used,
    turns: merged(dated(found, variant)).toSorted(
      (a, b) => phaseIndex(a.phase, variant) - phaseIndex(b.phase, variant),
    ),
  };
}
