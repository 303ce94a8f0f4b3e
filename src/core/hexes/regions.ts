import { isGroup, testsIn } from '../logic/conditions';
import type { Board, Region } from './board';
import type { Condition, Test } from './house/condition';
import type { HouseRule } from './house/houseRule';
import type { Scenario } from './scenario';

export function withRegions(before: Board, regions: readonly Region[]): Board {
  const { regions: _, ...board } = before;
  return regions.length > 0 ? { ...board, regions } : board;
}

export function regionsNamedBy({ where }: HouseRule): string[] {
  return testsIn<Test>(where).flatMap((test) => (test.kind === 'region' ? test.region : []));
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
  return {
    board: withRegions(
      board,
      board.regions?.map((region) => (region.name === before ? { ...region, name } : region)) ?? [],
    ),
    rules: {
      ...rules,
      houseRules: rules.houseRules.map((rule) => ({ ...rule, where: renamed(rule.where) })),
    },
  };
}

/** The two things that scenarios most often say of a region. */
export function startRuleFor(region: string, inside: boolean): HouseRule {
  const test = { kind: 'region', region } as const;
  return {
    name: `${inside ? 'Start' : 'No start'} in ${region}`,
    effect: 'restrict',
    placements: ['initialSettlement'],
    where: inside ? test : { kind: 'not', of: [test] },
    enabled: true,
  };
}
