import type { RuleEngine } from '../logic/RuleEngine.ts';
import { capitalise, counted, signed } from '../words.ts';
import { modifiedCrossings } from './crossings.ts';
import { aUnit, nameOf } from './names.ts';
import { pluralOf, provinceIdOf, type UnitType } from './order.ts';
import { formatPhase } from './phase.ts';
import { standingsIn, type Location } from './ProvinceMap.ts';
import { borderChanges, type RuleChange } from './ruleChangesAtBorders.ts';
import { Situation } from './Situation.ts';
import { stepsFrom } from './steps.ts';
import { unitTypesOf, type Variant } from './variant.ts';

export type { RuleChange };

/** What players may now do that they could not, and the reverse. Text that changes no rule shows nothing. */
export function ruleChanges(before: Variant, after: Variant, engine: RuleEngine): RuleChange[] {
  const [old, now] = [new Situation(before, engine), new Situation(after, engine)];
  const onMap =
    before.map === after.map
      ? []
      : [
          ...compare(before, after, provinceFacts),
          ...stepChanges(old, now, 'closed'),
          ...stepChanges(now, old, 'opened'),
          ...borderChanges(before, after, engine),
          ...compare(old, now, strengthFacts),
        ];
  return [...onMap, ...compare(before, after, setupFacts)];
}

/** Something that holds in a variant, as it is said when it begins to hold and when it ends. */
interface Fact {
  readonly begins: string;
  readonly ends?: string;
  readonly provinces?: readonly string[];
}

/** Facts are compared by their keys, so that renaming a province changes none. */
function compare<Side>(before: Side, after: Side, factsOf: (side: Side) => [string, Fact][]): RuleChange[] {
  const [old, now] = [new Map(factsOf(before)), new Map(factsOf(after))];
  const said = (text: string | undefined, { provinces = [] }: Fact): RuleChange[] =>
    text ? [{ kind: 'changed', text: capitalise(text), provinces }] : [];
  const changes = [
    ...[...now].flatMap(([key, fact]) => (old.has(key) ? [] : said(fact.begins, fact))),
    ...[...old].flatMap(([key, fact]) => (now.has(key) ? [] : said(fact.ends, fact))),
  ];
  return [...new Map(changes.map((change) => [change.text, change])).values()];
}

function provinceFacts({ map }: Variant): [string, Fact][] {
  return map.provinces.flatMap(({ id, name, impassable, convoyableCoast }) => {
    const facts: [string, Fact | false][] = [
      [id, { begins: `${name} is a new province.`, ends: `${name} is no longer on the map.` }],
      [
        `${id} wall`,
        impassable && { begins: `${name} is now impassable.`, ends: `${name} is no longer impassable.` },
      ],
      [
        `${id} convoy`,
        convoyableCoast && {
          begins: `A fleet in ${name} can now convoy.`,
          ends: `A fleet in ${name} can no longer convoy.`,
        },
      ],
    ];
    return facts.flatMap(([key, fact]): [string, Fact][] =>
      fact ? [[key, { ...fact, provinces: [id] }]] : [],
    );
  });
}

/** The steps that one variant has and the other lacks. */
function stepChanges(having: Situation, lacking: Situation, kind: 'opened' | 'closed'): RuleChange[] {
  const types = unitTypesOf(having.variant);
  // No unit used the links of a province that is impassable in both.
  const isWall = ({ province: { id } }: Location): boolean =>
    [having, lacking].every(({ map }) => map.find(id)?.province.impassable);
  const steps = having.map.provinces.flatMap(standingsIn).flatMap(({ type, location: from }) =>
    stepsOf(having, type, from.id)
      .filter(
        (to) =>
          types.includes(type) &&
          !isWall(from) &&
          !isWall(to) &&
          !stepsOf(lacking, type, from.id).some(({ id }) => id === to.id),
      )
      .map((to) => ({ type, from, to })),
  );
  const keys = new Set(steps.map(({ type, from, to }) => `${type} ${from.id} ${to.id}`));
  return steps.flatMap(({ type, from, to }) => {
    const bothWays = keys.has(`${type} ${to.id} ${from.id}`);
    if (bothWays && from.id > to.id) return [];
    const way = bothWays
      ? `between ${nameOf(from)} and ${nameOf(to)}`
      : `from ${nameOf(from)} to ${nameOf(to)}`;
    const text = `${capitalise(pluralOf(type))} can ${kind === 'opened' ? 'now' : 'no longer'} go ${way}.`;
    return { kind, text, provinces: [from.province.id, to.province.id] };
  });
}

function stepsOf(situation: Situation, type: UnitType, at: string): readonly Location[] {
  const power = situation.variant.powers[0]?.name ?? '';
  return situation.map.find(at) ? stepsFrom(situation, situation.pieceFor({ power, type, at }, true)) : [];
}

function strengthFacts(situation: Situation): [string, Fact][] {
  return modifiedCrossings(situation).map(({ from, to, border: { modifier } }) => {
    const move = `A move from ${from.province.name} to ${to.province.name}`;
    const provinces = [from.province.id, to.province.id];
    const fact = {
      begins: `${move} now has ${signed(modifier)} strength.`,
      ends: `${move} no longer has ${signed(modifier)} strength.`,
      provinces,
    };
    return [`${provinces.join()} ${modifier}`, fact];
  });
}

const BUILD_SITES = {
  'home-only': 'only in its home centres',
  'any-owned': 'in any centre that it owns',
  'any-if-home-owned': 'in any centre that it owns, while it owns a home centre',
};

function setupFacts(variant: Variant): [string, Fact][] {
  const { map, powers, centres, position, victory, builds, wings, start } = variant;
  const at = (id: string, state: string): [string, Fact] => {
    const name = nameOf(map.location(id));
    const fact = { begins: `${name} is now ${state}.`, ends: `${name} is no longer ${state}.` };
    return [`${id} ${state}`, { ...fact, provinces: [provinceIdOf(id)] }];
  };
  const settings = [
    `The game now starts in ${formatPhase(start)}.`,
    `Victory now takes ${victory.centres === null ? 'more than half of the centres' : counted(victory.centres, 'centre')}.`,
    victory.gameLength
      ? `The game now lasts at most ${counted(victory.gameLength, 'year')}.`
      : 'The length of the game is no longer limited.',
    victory.yearsWithoutCapture
      ? `The game now ends after ${counted(victory.yearsWithoutCapture, 'year')} without a capture.`
      : 'Years without a capture no longer end the game.',
    `A power now builds ${BUILD_SITES[builds]}.`,
    wings ? 'The game now has wings.' : 'The game no longer has wings.',
  ];
  return [
    ...settings.map((begins): [string, Fact] => [begins, { begins }]),
    ...powers
      .filter(({ active }) => active)
      .map(({ name }): [string, Fact] => [
        name,
        { begins: `${name} now plays.`, ends: `${name} no longer plays.` },
      ]),
    ...[...centres].flatMap(([id, home]) => [
      at(id, 'a supply centre'),
      ...(home ? [at(id, `a home centre of ${home}`)] : []),
    ]),
    ...Object.entries(position.owners).map(([id, owner]) => at(id, `owned by ${owner} at the start`)),
    ...position.units.map((unit) => at(unit.at, `where ${aUnit(variant, unit)} starts`)),
  ];
}
