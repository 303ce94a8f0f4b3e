import { capitalise, counted, listOf, inHalves, withArticle } from '../../words.ts';
import { describeBorder } from '../borderWords.ts';
import { isHouseLogic } from '../house/houseSet.ts';
import { judge } from '../judge.ts';
import { type Order, provinceIdOf, type Unit, transformedType } from '../order.ts';
import { countsAsHome } from '../rules/disputed.ts';
import { TRANSIT } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import type { Adjudication, Cause, Clash, Ending, OrderResult, Strength } from './results.ts';

/** How a sentence calls units and provinces. */
interface Naming {
  readonly unit: (unit: Unit) => string;
  readonly place: (id: string) => string;
}

/** "A bur". */
const SHORT: Naming = { unit: ({ type, at }) => `${type.charAt(0).toUpperCase()} ${at}`, place: (id) => id };

/** "France’s army in Burgundy". */
function inFull({ map }: Situation): Naming {
  const place = (id: string): string => map.province(id).name;
  return { unit: ({ power, type, at }) => `${power}’s ${type} in ${place(at)}`, place };
}

/** The borders' own descriptions, each once. */
function borderNotes({ map }: Situation, ids: readonly (string | null)[]): string[] {
  const borders = map.borders.filter(({ id }) => ids.includes(id));
  return [...new Set(borders.map((border) => describeBorder(border, map)))];
}

/** "1", or "1 (1 + 1 support - 1 for the border)". */
function sum({ total, supporters, modifier, changes }: Strength): string {
  const parts = ['1'];
  if (supporters.length > 0) parts.push(`+ ${counted(supporters.length, 'support')}`);
  for (const { rule, by } of [{ rule: 'the border', by: modifier }, ...changes]) {
    if (by !== 0) parts.push(`${by < 0 ? '-' : '+'} ${inHalves(Math.abs(by))} for ${rule}`);
  }
  return parts.length > 1 ? `${inHalves(total)} (${parts.join(' ')})` : inHalves(total);
}

const ROLES: Readonly<Record<Clash['role'], string>> = {
  defender: ', which stood there',
  opponent: ', head to head',
  rival: ', which went for it too',
  attacker: '',
};

function odds(situation: Situation, { own, other, role }: Clash, naming: Naming): string {
  const uncounted = [...own.uncounted, ...other.uncounted].map(naming.unit);
  return [
    `${sum(own)} against ${sum(other)} from ${naming.unit(other.unit)}${ROLES[role]}.`,
    ...(uncounted.length > 0
      ? [`The support of ${listOf(uncounted)} does not count against its own power's unit.`]
      : []),
    ...borderNotes(situation, [own.border, other.border]),
  ].join(' ');
}

const DONE: Readonly<Record<Order['type'], string>> = {
  move: 'Moved',
  hold: 'Held',
  support: 'Support given',
  convoy: 'Convoy held',
  retreat: 'Retreated',
  build: 'Built',
  disband: 'Disbanded',
  waive: 'Build waived',
};

function done({ map }: Situation, { order, route }: OrderResult): string {
  if (order.type === 'hold' && order.transforms !== undefined)
    return `Became ${withArticle(transformedType(order.unit.type))}`;
  if (route) return `Convoyed through ${listOf(route.map((sea) => map.province(sea).name))}`;
  return order.type === 'move' && order.byConvoy ? 'Moved overland, for want of a convoy' : DONE[order.type];
}

function unmatched(situation: Situation, order: Order, naming: Naming): string {
  if (order.type !== 'support' && order.type !== 'convoy') return '';
  const other = situation.pieceAt(situation.map.province(order.from));
  const name = other ? naming.unit(other) : naming.place(order.from);
  if (order.to === null) return `No effect: ${name} is ordered to move, so it cannot be supported to hold.`;
  const how = order.type === 'convoy' ? 'go by convoy' : 'move';
  if (naming !== SHORT)
    return `No effect: ${name} did not try to ${how} to ${naming.place(order.to)}. It had another order, none, or an illegal one.`;
  return `No effect: ${name} has no legal order to ${how} to ${naming.place(order.to)}.`;
}

function disorder({ engine }: Situation, distance: number | null): string {
  const home = engine.ruleSetOf(countsAsHome.name) === 'diplomacy' ? 'home' : 'a centre of its own';
  const far =
    distance === null
      ? `It has no way ${home === 'home' ? home : `to ${home}`}`
      : `It is ${counted(distance, 'move')} from ${home}, and none is farther`;
  return `Removed for want of an order. ${far}.`;
}

/** An army sent "by convoy" would walk, were it not for a border or a house rule. */
function whyNoWalk(situation: Situation, order: Order): string {
  if (order.type !== 'move' || !order.byConvoy || order.route?.length) return '';
  const { rule, reason } = judge(situation, { ...order, byConvoy: false });
  const stopped = (rule === TRANSIT || isHouseLogic(rule)) && reason !== judge(situation, order).reason;
  return stopped ? ` Nor may it walk. ${reason}` : '';
}

function sentence(situation: Situation, result: OrderResult, cause: Cause, naming: Naming): string {
  const { order } = result;
  switch (cause.kind) {
    case 'unopposed':
      return `${done(situation, result)}.`;
    case 'circle':
      return `${done(situation, result)}, in a ring of units that all make way for each other.`;
    case 'won':
      return `${done(situation, result)}: ${odds(situation, cause.clash, naming)}`;
    case 'held': {
      const beleaguered = cause.clash.other.total > cause.clash.own.total;
      return `${done(situation, result)}: ${odds(situation, cause.clash, naming)}${beleaguered ? ' The attackers kept each other out.' : ''}`;
    }
    case 'bounced':
      return `${order.type === 'retreat' ? 'Bounced and disbanded' : 'Bounced'}: ${odds(situation, cause.clash, naming)}`;
    case 'own-unit':
      return `Bounced: ${naming.unit(cause.by)} is still there, and a power cannot dislodge its own unit.`;
    case 'cut':
      return order.type === 'hold'
        ? `Not transformed: ${naming.unit(cause.by)} attacked it.`
        : `Support cut by ${naming.unit(cause.by)}.`;
    case 'raised':
      return `Built without an order, by ${cause.rule}.`;
    case 'hard-crossing':
      return [
        'No effect: support does not count across a border that weakens moves.',
        ...borderNotes(situation, [cause.border]),
      ].join(' ');
    case 'unmatched':
      return unmatched(situation, order, naming);
    case 'no-convoy':
      return 'No convoy: the fleets ordered to carry the army make no complete route.';
    case 'convoy-broken':
      return `Convoy broken: ${listOf(cause.lost.map(naming.unit))} ${cause.lost.length > 1 ? 'were' : 'was'} dislodged.`;
    case 'paradox':
      return order.type === 'support'
        ? 'Paradox: this support and another each stand only if the other is cut, so both fail.'
        : 'Paradox: whether the convoy holds depends on its own army landing, so the army stays (Szykman rule).';
    case 'illegal':
      return `Illegal: ${judge(situation, order).reason ?? 'the rules refuse it.'}${whyNoWalk(situation, order)}`;
    case 'conflicting':
      return 'Illegal: the unit has two different orders, and follows neither.';
    case 'repeated':
      return 'Ignored: an earlier order already dealt with this province.';
    case 'too-many':
      return `Ignored: the power has only ${counted(cause.allowed, order.type === 'disband' ? 'removal' : 'build')}.`;
    case 'no-order':
      return 'Disbanded for want of a legal retreat order.';
    case 'disorder':
      return disorder(situation, cause.distance);
    case 'dislodged':
      return '';
  }
}

function tell(situation: Situation, result: OrderResult, destroyed: readonly Unit[], naming: Naming): string {
  const text = sentence(situation, result, result.cause, naming);
  if (!result.dislodged) return text;
  const { cause, dislodged } = result;
  const { own, other } = dislodged;
  const told =
    cause.kind === 'bounced' && cause.clash.other.unit === other.unit && cause.clash.role === 'opponent';
  const how = told ? 'Dislodged.' : `Dislodged: ${odds(situation, dislodged, naming)}`;
  const gone = destroyed.some(({ at }) => provinceIdOf(at) === provinceIdOf(own.unit.at));
  const idle = situation.idlePowers.some(({ name }) => name === own.unit.power);
  const end = idle ? 'Nobody plays it, so it does not retreat' : 'It has nowhere to retreat to';
  return `${text} ${how}${gone ? ` ${end}, and is destroyed.` : ''}`.trim();
}

/** A result in words, with its numbers and its cause. The situation is the one that was adjudicated. */
export function describeResult(
  situation: Situation,
  result: OrderResult,
  { destroyed }: Pick<Adjudication, 'destroyed'>,
): string {
  return tell(situation, result, destroyed, SHORT);
}

/** The same with full names, for a player who does not know the rule. */
export function explainResult(
  situation: Situation,
  result: OrderResult,
  { destroyed }: Adjudication,
): string {
  const { cause, dislodged, order } = result;
  const isTie =
    order.type === 'move' && cause.kind === 'bounced' && cause.clash.own.total === cause.clash.other.total;
  return (
    tell(situation, result, destroyed, inFull(situation)) +
    (isTie && !dislodged ? ' A move must be the stronger, so a tie stops it.' : '')
  );
}

export function describeEnding(ending: Ending): string {
  if (ending.kind === 'victory') return `${ending.power} wins with ${counted(ending.centres, 'centre')}.`;
  const years = counted(ending.years, 'year');
  const why =
    ending.kind === 'time' ? `the game has run its ${years}` : `no centre has changed hands in ${years}`;
  return `${capitalise(why)}. It is a draw between ${listOf(ending.survivors) || 'nobody'}.`;
}
