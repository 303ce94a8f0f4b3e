import { isGroup, testsIn } from '../logic/conditions.ts';
import { withHouseRule } from '../logic/houseRules.ts';
import { listOf } from '../words.ts';
import type { Board, Region } from './board.ts';
import type { Condition, Test } from './house/condition.ts';
import type { HouseRule } from './house/houseRule.ts';
import type { HexRules, Scenario } from './scenario.ts';

export function withRegions(before: Board, regions: readonly Region[]): Board {
  const { regions: _, ...board } = before;
  return regions.length > 0 ? { ...board, regions } : board;
}

export function regionsNamedBy({ where }: HouseRule): string[] {
  return testsIn<Test>(where).flatMap((test) => (test.kind === 'region' ? test.region : []));
}

/** The two things that scenarios most often say of regions: to start in one of them, or in none. */
export function startRuleFor(regions: readonly string[], inside: boolean): HouseRule {
  const of = regions.map((region) => ({ kind: 'region', region }) as const);
  return {
    name: `${inside ? 'Start' : 'No start'} in ${listOf(regions, 'or')}`,
    effect: 'restrict',
    placements: ['initialSettlement'],
    where: { kind: inside ? 'any' : 'not', of },
    enabled: true,
  };
}

function startRuleIn({ houseRules }: HexRules, inside: boolean): HouseRule | undefined {
  const gist = ({ effect, placements, where }: HouseRule): string =>
    JSON.stringify([effect, placements, where]);
  return houseRules.find((rule) => gist(rule) === gist(startRuleFor(regionsNamedBy(rule), inside)));
}

export const STARTS = ['anywhere', 'only here', 'never here'] as const;
export type Start = (typeof STARTS)[number];

export function startIn(rules: HexRules, region: string): Start {
  const names = (inside: boolean): boolean => {
    const rule = startRuleIn(rules, inside);
    return rule?.enabled === true && regionsNamedBy(rule).includes(region);
  };
  return names(true) ? 'only here' : names(false) ? 'never here' : 'anywhere';
}

/** All the regions to start in share one rule, since a corner need touch only one of them. */
export function withStart(rules: HexRules, region: string, start: Start): HexRules {
  return [true, false].reduce((before, inside) => {
    const old = startRuleIn(before, inside);
    const regions = [
      ...(old ? regionsNamedBy(old) : []).filter((name) => name !== region),
      ...(start === (inside ? 'only here' : 'never here') ? [region] : []),
    ];
    if (
      regions.join('\n') === (old?.enabled ? regionsNamedBy(old).join('\n') : '') &&
      !regions.includes(region)
    )
      return before;
    const rule = startRuleFor(regions, inside);
    return withHouseRule(before, (old ?? rule).name, regions.length > 0 ? rule : null);
  }, rules);
}

/** The house rules that name it follow. */
export function withRegionRenamed(
  { board, rules }: Scenario,
  before: string,
  name: string,
): Partial<Scenario> {
  const renamed = (condition: Condition): Condition => {
    if (isGroup(condition)) return { ...condition, of: condition.of.map(renamed) };
    return condition.kind === 'region' && condition.region === before
      ? { ...condition, region: name }
      : condition;
  };
  const followed = {
    ...rules,
    houseRules: rules.houseRules.map((rule) => ({ ...rule, where: renamed(rule.where) })),
  };
  const start = startIn(followed, name);
  return {
    board: withRegions(
      board,
      board.regions?.map((region) => (region.name === before ? { ...region, name } : region)) ?? [],
    ),
    rules: start === 'anywhere' ? followed : withStart(followed, name, start),
  };
}
