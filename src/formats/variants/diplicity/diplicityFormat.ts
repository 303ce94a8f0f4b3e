import { squash } from '../../../core/closest.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { type Phase, yearIndex } from '../../../core/provinces/phase.ts';
import { PLAIN_RULES } from '../../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { listOf } from '../../../core/words.ts';
import type { InputFile } from '../../files.ts';
import { type JsonPath, readJson, validate } from '../../json.ts';
import { splitLines } from '../../text.ts';
import { isColour } from '../art.ts';
import { Draft, powerNamed } from '../foreign/Draft.ts';
import { type Reading, foreignFormat, mapIn } from '../foreign/foreignFormat.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { type Dvar, BUILD_ANYWHERE, NEUTRALS_REBUILD, DvarSchema } from './dvarSchema.ts';
import { drawingFor, stemOf, DVAR_FILE } from './findDvars.ts';
import { readCalendar } from './readCalendar.ts';
import { readDsvg } from './readDsvg.ts';

type Locator = (...path: JsonPath) => () => SourceLine;

function addMap(draft: Draft, { provinces, namedCoasts }: Dvar, at: Locator): void {
  provinces.forEach(({ id, name, type }, index) =>
    draft.addProvince({ id, name }, type === 'coastal' ? 'shore' : type, at('provinces', index)),
  );
  namedCoasts.forEach(({ id, name, parentProvince }, index) => {
    if (draft.has(parentProvince) && provinceIdOf(id) === parentProvince)
      draft.addCoast(parentProvince, id.slice(parentProvince.length + 1), name);
    else
      draft.refuse(
        'graph/unknown-province',
        at('namedCoasts', index)(),
        `The coast "${id}" needs a parentProvince that exists, and that its id begins with.`,
      );
  });
  for (const [field, places] of Object.entries({ provinces, namedCoasts }))
    places.forEach(({ id, adjacencies }, index) =>
      adjacencies.forEach(({ to, pass }, entry) => {
        const line = at(field, index, 'adjacencies', entry);
        if (!draft.has(to))
          return draft.refuse(
            'graph/unknown-province',
            line(),
            `${id} lists "${to}", which is no province or coast.`,
          );
        // Fleets are often linked to a province as well as to its coasts, which adds nothing.
        if (pass !== 'fleet') draft.link('army', id, to, line);
        if (pass !== 'army') draft.link('fleet', id, to, line);
      }),
    );
}

function addSetUp(draft: Draft, { nations, provinces, initialState }: Dvar, at: Locator): void {
  for (const { name, non_playable: idle } of nations) draft.powers.push(powerNamed(name, !idle));
  const powerOf = (id: string, line: () => SourceLine): string | null => {
    const name = nations.find((nation) => nation.id === id)?.name;
    if (!name)
      draft.report(
        'error',
        'setup/unknown-power',
        line(),
        `There is no nation "${id}". Use one of: ${nations.map((each) => each.id).join(', ')}.`,
      );
    return name ?? null;
  };
  const isKnown = (place: string, line: () => SourceLine): boolean => {
    if (!draft.has(place))
      draft.report(
        'error',
        'setup/unknown-province',
        line(),
        `There is no province "${place}", so this entry is left out.`,
      );
    return draft.has(place);
  };
  const owners = new Map(
    initialState.supplyCenters.flatMap(({ nation, province }, index) => {
      const line = at('initialState', 'supplyCenters', index);
      return isKnown(province, line) ? [[province, powerOf(nation, line)] as const] : [];
    }),
  );
  provinces.forEach(({ id, supplyCenter, homeNation }, index) => {
    const home = homeNation ? powerOf(homeNation, at('provinces', index, 'homeNation')) : null;
    if (supplyCenter) draft.addCentre({ id, home, owner: owners.get(id) ?? null });
  });
  initialState.units.forEach(({ nation, type, location }, index) => {
    const line = at('initialState', 'units', index);
    const power = powerOf(nation, line);
    if (isKnown(location, line) && power) draft.addUnit({ power, type, at: location }, line);
  });
}

function victoryOf(draft: Draft, { victoryConditions, provinces }: Dvar, start: Phase): Variant['victory'] {
  const victory = {
    centres: null as number | null,
    yearsWithoutCapture: null,
    gameLength: null as number | null,
  };
  for (const condition of victoryConditions) {
    if (condition.type === 'supply-center-majority') victory.centres = condition.supplyCenters;
    else if (condition.type === 'province-control') {
      const names = condition.provinces.map(
        (id) => provinces.find((province) => province.id === id)?.name ?? id,
      );
      draft.notModelled.add(
        `A power wins by holding ${listOf(names)}${condition.year === undefined ? '' : `, from ${condition.year} on`}.`,
      );
    } else {
      victory.gameLength = Math.max(yearIndex(condition.year) - yearIndex(start.year) + 1, 1);
      if (condition.resolution === 'most-supply-centers')
        draft.notModelled.add(
          `In ${condition.year} the power with the most centres wins. Here the game then ends in a draw.`,
        );
    }
  }
  if (victory.centres === null)
    draft.notModelled.add('No number of centres wins. Here more than half of them does.');
  return victory;
}

function ruleSetsOf(
  draft: Draft,
  { adjudicationModifiers: modifiers, nations, initialState }: Dvar,
): string[] {
  for (const modifier of modifiers)
    if (modifier !== BUILD_ANYWHERE && modifier !== NEUTRALS_REBUILD)
      draft.notModelled.add(`The modifier "${modifier}".`);
  const garrisoned = nations.some(
    ({ id, non_playable: idle }) => idle && initialState.units.some(({ nation }) => nation === id),
  );
  return [
    modifiers.includes(BUILD_ANYWHERE) ? 'build-anywhere' : [],
    garrisoned ? (modifiers.includes(NEUTRALS_REBUILD) ? 'garrisons-return' : 'garrisons') : [],
  ].flat();
}

function read(main: InputFile, files: readonly InputFile[]): Reading {
  const json = readJson(main);
  const dvar = validate(json, DvarSchema);
  const at: Locator =
    (...path) =>
    () => ({ file: main.path, line: json.lineOf(path) });
  const draft = new Draft({ file: main.path, line: 1 });
  addMap(draft, dvar, at);
  addSetUp(draft, dvar, at);
  const time = readCalendar(dvar, json);
  const { id, name, description, rules, author, dominanceRules, nations, victoryConditions } = dvar;
  const document = draft.document({
    name,
    aliases: id && squash(id) !== squash(name) ? [id] : [],
    description: [description, ...splitLines(rules), author && `By ${author}.`]
      .filter((line) => line.trim())
      .join('\n'),
    ...time,
    victory: victoryOf(draft, dvar, time.start),
    rules: { ...PLAIN_RULES, ruleSets: ruleSetsOf(draft, dvar) },
  });
  const file = drawingFor(main, files);
  if (!file)
    draft.report(
      'warning',
      'pack/missing-map',
      { file: main.path, line: 1 },
      `The drawing ${stemOf(main)}.d.svg is absent, so a graph is shown. Open the two files together.`,
    );
  const colours = new Map(
    nations.flatMap((nation) =>
      isColour(nation.color.toLowerCase()) ? [[nation.name.toLowerCase(), nation.color.toLowerCase()]] : [],
    ),
  );
  const others = victoryConditions.filter(({ type }) => type !== 'supply-center-majority');
  return {
    document,
    problems: draft.problems,
    locate: draft.locate,
    extras: {
      format: 'diplicity',
      fields: {
        id: id || undefined,
        description,
        rules,
        author,
        dominanceRules,
        victoryConditions: others,
        nations,
      },
      lost: dominanceRules?.length ? ['The dominance rules, which only colour provinces, are left out.'] : [],
    },
    mapsFor: ({ map }) => mapIn(file, files, (found) => readDsvg(found, map, colours)),
  };
}

export const diplicityFormat = foreignFormat({ id: 'diplicity', language: 'JSON', main: DVAR_FILE, read });
