import { testsIn, isGroup, leavingOpen } from '../../core/logic/conditions.ts';
import { stepsOfRule } from '../../core/provinces/house/marks.ts';
import {
  type Effect,
  type ProvinceRule,
  placesNamedBy,
  TESTS_OF_POSITION,
  type ProvinceTest,
} from '../../core/provinces/house/provinceRule.ts';
import { clauseOfCondition } from '../../core/provinces/house/sentences.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import type { ProvinceRules } from '../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { listOf, someOf } from '../../core/words.ts';
import { provinceNames } from '../../formats/orders/nameIndexes.ts';
import type { Severity } from '../../formats/problem.ts';
import { attemptsFor, everApplies } from './everApplies.ts';
import { named, type Finding, finding } from './findings.ts';
import type { Prober } from './Prober.ts';

const POINTLESS: Readonly<Record<Effect['kind'], string>> = {
  link: 'no kind of unit can stand at both of its ends.',
  convoy: 'none of its places is a coast.',
  build: 'no unit can stand in any of its places.',
  noBuild: 'nobody can build there anyway.',
  forbid: 'this game has no such orders.',
  strength: 'this game has no such orders.',
  keep: 'the map is empty.',
};

function unknownNames({ map, powers }: Variant, rule: ProvinceRule): [code: string, message: string][] {
  const places = placesNamedBy(rule)
    .filter((id) => !map.find(id))
    .map((id): [string, string] => {
      const meant = provinceNames(map).match(id)[0] ?? provinceNames(map).suggest(id)[0];
      return [
        'rule/unknown-province',
        `names "${id}", which is no place on this map.${meant ? ` Did you mean ${named(meant)}?` : ''}`,
      ];
    });
  const strangers = testsIn(rule.when)
    .flatMap((test) =>
      test.kind === 'power' || ('holder' in test && test.holder === 'named') ? test.powers : [],
    )
    .filter((name) => !powers.some((power) => power.name === name));
  return [
    ...places,
    ...[...new Set(strangers)].map((name): [string, string] => [
      'rule/unknown-power',
      `names "${name}", which is not a power. The powers are ${listOf(
        someOf(
          powers.map((power) => power.name),
          10,
        ),
      )}.`,
    ]),
  ];
}

function whyNever(prober: Prober, rule: ProvinceRule): string | null {
  const { effect, when } = rule;
  if (
    effect.kind === 'keep' ? effect.units === 0 : effect.kind === 'strength' && effect.by === 0 && effect.cuts
  )
    return 'it changes nothing.';
  const attempts = attemptsFor(prober, rule);
  const isOnMap =
    effect.kind === 'link' &&
    stepsOfRule(prober.start, rule).some(({ type, from, to }) => from.exits[type].includes(to));
  if (attempts.length === 0) return isOnMap ? 'the map links them already.' : POINTLESS[effect.kind];
  if (everApplies(prober, rule, attempts)) return null;
  // The fewest of its conditions that cannot hold together.
  const parts = isGroup(when) && when.kind === 'all' ? when.of : [when];
  const culprits = parts.reduce((kept, part) => {
    const others = kept.filter((other) => other !== part);
    return everApplies(prober, { ...rule, when: { kind: 'all', of: others } }, attempts) ? kept : others;
  }, parts);
  if (culprits.length === 0) return 'the calendar has no phase for its orders.';
  const { map, centres } = prober.variant;
  const [unowned] = testsIn<ProvinceTest>({ kind: 'all', of: culprits })
    .flatMap((test) => (test.kind === 'owner' ? test.places : []))
    .filter((id) => !centres.has(provinceIdOf(id)));
  const hint = unowned ? ` ${map.province(unowned).name} is not a supply centre.` : '';
  return `none of its orders is ever given when ${clauseOfCondition({ kind: 'all', of: culprits }, map)}.${hint}`;
}

/** What is wrong with one house rule. */
export function checkHouseRule(prober: Prober, rule: ProvinceRule): Finding[] {
  const subject = { kind: 'houseRule', name: rule.name } as const;
  const provinces = placesNamedBy(rule).flatMap((id) => prober.variant.map.find(id)?.province.id ?? []);
  const told = (kind: readonly [Severity, string], message: string): Finding =>
    finding(subject, kind, { message: `The house rule “${rule.name}” ${message}`, provinces });
  const unknown = unknownNames(prober.variant, rule).map(([code, message]) =>
    told([rule.enabled ? 'error' : 'warning', code], message),
  );
  const cause = unknown.length > 0 ? null : whyNever(prober, rule);
  return cause ? [told(['warning', 'rule/never-applies'], `can never apply: ${cause}`)] : unknown;
}

/** The checks try an empty board, so whatever a rule asks of the position is taken to suit the mover. */
export function atTheirMostOpen(rules: ProvinceRules): ProvinceRules {
  const opened = (rule: ProvinceRule): ProvinceRule => ({
    ...rule,
    when: leavingOpen(
      rule.when,
      ({ kind }) => TESTS_OF_POSITION.includes(kind),
      !['forbid', 'noBuild'].includes(rule.effect.kind),
    ),
  });
  return { ...rules, houseRules: rules.houseRules.map(opened) };
}
