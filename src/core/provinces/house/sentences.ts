import { clauseOf, isGroup } from '../../logic/conditions.ts';
import { listOf, withArticle, counted, inHalves } from '../../words.ts';
import { nameOf } from '../names.ts';
import { formatYear } from '../phase.ts';
import type { ProvinceMap } from '../ProvinceMap.ts';
import { ACT_NAMES } from './facts.ts';
import type { Way, Act, ProvinceTest, Effect, ProvinceRule } from './provinceRule.ts';

function either(names: readonly string[]): string {
  return listOf(names, 'or') || '…';
}

function placeNames(ids: readonly string[], map: ProvinceMap): string {
  return either(
    ids.map((id) => {
      const place = map.find(id);
      return place ? nameOf(place) : `“${id}”`;
    }),
  );
}

function wayPhrase({ from, to, bothWays }: Way, map: ProvinceMap): string {
  const [here, there] = [from, to].map((ids) => placeNames(ids, map));
  if (from.length > 2 && from.join() === to.join())
    return `between any two of ${here?.replace(/ or (?!.* or )/, ' and ')}`;
  if (bothWays && from.length < 2 && to.length < 2) return `between ${here} and ${there}`;
  return `from ${here} to ${there}${bothWays ? ', or back' : ''}`;
}

const orderNames = (orders: readonly Act[]): string => either(orders.map((act) => ACT_NAMES[act]));

function yearsPhrase(first: number | null, last: number | null): string {
  if (first === null) return last === null ? 'any year' : `${formatYear(last)} or earlier`;
  if (last === null) return `${formatYear(first)} or later`;
  return first === last ? formatYear(first) : `from ${formatYear(first)} to ${formatYear(last)}`;
}

function clauseFor(test: ProvinceTest, negated: boolean, map: ProvinceMap): string {
  const is = negated ? 'is not' : 'is';
  const does = (verb: string, verbs = `${verb}s`): string => (negated ? `does not ${verb}` : verbs);
  switch (test.kind) {
    case 'power':
      return `the power ${is} ${either(test.powers)}`;
    case 'unit':
      return `the unit ${is} ${either(test.types.map(withArticle))}`;
    case 'order':
      return `the order ${is} a ${orderNames(test.orders)}`;
    case 'origin':
      return `the unit ${is} in ${placeNames(test.places, map)}`;
    case 'destination':
      return `the destination ${is} ${placeNames(test.places, map)}`;
    case 'crossing':
      return `it ${does('cross', 'crosses')} ${wayPhrase(test, map)}`;
    case 'year':
      return `the year ${is} ${yearsPhrase(test.first, test.last)}`;
    case 'parity':
      return `the year ${is} ${test.years}`;
    case 'season':
      return `it ${is} ${either(test.seasons)}`;
    case 'phase':
      return `it ${is} ${withArticle(either(test.phases))} phase`;
    case 'centres':
    case 'homeCentres':
      return `the power ${does('own')} ${test.compare} ${test.kind === 'centres' ? counted(test.value, 'centre') : `${test.value} of its home centres`}`;
    case 'owner':
    case 'occupant': {
      const where = test.places.length > 0 ? placeNames(test.places, map) : 'the destination';
      const [verb, verbs] = test.kind === 'owner' ? ['own', 'owns'] : ['occupy', 'occupies'];
      if (test.holder === 'own' || test.holder === 'named')
        return `${test.holder === 'own' ? 'the power' : either(test.powers)} ${does(verb, verbs)} ${where}`;
      if (test.holder === 'another') return `${negated ? 'no other' : 'another'} power ${verbs} ${where}`;
      return `${negated ? 'somebody' : 'nobody'} ${verbs} ${where}`;
    }
  }
}

function effectPhrase(effect: Effect, map: ProvinceMap): string {
  switch (effect.kind) {
    case 'forbid':
      return `A ${orderNames(effect.orders)} is forbidden`;
    case 'link':
      return `A ${effect.bothWays ? 'link runs' : 'one-way link runs'} ${wayPhrase(effect, map)}`;
    case 'convoy':
      return `A fleet in ${placeNames(effect.places, map)} may convoy`;
    case 'build':
      return `A unit may also be built in ${placeNames(effect.places, map)}`;
    case 'noBuild':
      return `No unit may be built in ${placeNames(effect.places, map)}`;
    case 'keep':
      return `A power keeps ${counted(Math.abs(effect.units), effect.units < 0 ? 'unit' : 'more unit')}${effect.units < 0 ? ' fewer' : ''}`;
    case 'strength': {
      const parts = [
        ...(effect.by === 0
          ? []
          : [`has ${inHalves(Math.abs(effect.by))} ${effect.by < 0 ? 'less' : 'more'} strength`]),
        ...(effect.cuts ? [] : ['cuts support only if it dislodges']),
      ];
      return `A ${orderNames(effect.orders).replace('hold', 'unit that stays put')} ${listOf(parts) || 'keeps its strength'}`;
    }
  }
}

export function clauseOfCondition(when: ProvinceRule['when'], map: ProvinceMap): string {
  return clauseOf(when, (test: ProvinceTest, negated) => clauseFor(test, negated, map));
}

/** A house rule as one sentence. */
export function sentenceOfRule({ effect, when }: ProvinceRule, map: ProvinceMap): string {
  const always = isGroup(when) && when.of.length === 0 && when.kind !== 'any';
  return `${effectPhrase(effect, map)}${always ? '' : `, when ${clauseOfCondition(when, map)}`}.`;
}
