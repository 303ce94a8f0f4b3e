import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run } from '../../../cli/run.ts';
import { corpusJson, corpusList, corpusPath, hasCorpus } from '../../../testing/corpus.ts';

const inspect = async (path: string) => JSON.parse((await run(['inspect', path, '--json'])).out).variants[0];
const sorted = (items: unknown[]) => items.map((item) => JSON.stringify(item)).toSorted();
const linksOf = (table) => Object.entries(table).flatMap(([from, ids]) => ids.map((id) => [from, id]));

const site = process.env.RULESCOPE_VDIPLOMACY ?? '';
const variants = existsSync(join(site, 'variants')) ? join(site, 'variants') : site;

describe.skipIf(!hasCorpus || !site)('vDiplomacy', () => {
  it.each(corpusList('answers/vdiplomacy'))('%s', { timeout: 30_000 }, async (file) => {
    const answer = corpusJson(`answers/vdiplomacy/${file}`);
    const got = await inspect(join(variants, answer.folder));
    const name = (id: string) => got.names[id][0];
    const player = (power) => (power === null || answer.powers.includes(power) ? power : 'not a player');
    expect(got.name).toBe(answer.name);
    expect(got.powers.slice(0, answer.powers.length)).toEqual(answer.powers);
    expect(got.victory).toBe(answer.victory);
    expect(got.provinces.map(name)).toEqual(answer.provinces);
    expect(
      sorted(
        Object.keys(got.names)
          .filter((id) => id.includes('/'))
          .map(name),
      ),
    ).toEqual(sorted(answer.coasts));
    expect(
      Object.fromEntries(
        Object.entries(got.supplyCenters).map(([id, { owner }]) => [name(id), player(owner)]),
      ),
    ).toEqual(answer.supplyCenters);
    expect(sorted(got.convoyingCoasts.map(name))).toEqual(
      sorted(answer.convoyingCoasts.filter((place) => !answer.coasts.includes(place))),
    );
    for (const type of ['army', 'fleet'])
      expect(sorted(linksOf(got.adjacency[type]).map((pair) => pair.map(name)))).toEqual([
        ...new Set(sorted(answer.links[type].flatMap((pair) => [pair, pair.toReversed()]))),
      ]);
    // The source escapes an apostrophe in its table of places, and not in that of units.
    const units = got.units.map((unit) => ({ ...unit, at: name(unit.at).replace('\\', '') }));
    expect(sorted(units)).toEqual(sorted(answer.units ?? units));
    const firstYear = Number(/\d+/.exec(got.start)[0]) + Number(got.start.endsWith('Adjustment'));
    expect(firstYear).toBe(answer.firstYear ?? firstYear);
  });

  it('plays 1900 by its special rules', async () => {
    const { out } = await run([
      'cases',
      corpusPath('vdiplomacy/1900-cases.txt'),
      '--packs',
      join(variants, 'Baron1900'),
    ]);
    expect(out).toBe('18 passed, 0 failed');
  });

  it.each([
    'Baron1900',
    'Imperial2',
    'Haven',
    'NorthSeaWars',
    'KnownWorld_901',
    'BuildAnywhere',
    'CustomStart',
  ])('knows all the rule code of %s', { timeout: 30_000 }, async (folder) => {
    const { notModelled, specialRules } = await inspect(join(variants, folder));
    expect(notModelled).toEqual([]);
    expect(specialRules).not.toEqual([]);
  });
});

describe.skipIf(!hasCorpus)('DPjudge', () => {
  it.each(corpusList('answers/dpjudge'))('%s', async (file) => {
    const answer = corpusJson(`answers/dpjudge/${file}`);
    const got = await inspect(corpusPath(`dpjudge/${answer.file}`));
    const capitals = (value) =>
      JSON.parse(JSON.stringify(value), (key, part) =>
        /^(power|owner|home)$/.test(key) ? (part?.toUpperCase() ?? null) : part,
      );
    expect(sorted(got.powers.map((power) => power.toUpperCase()))).toEqual(sorted(answer.powers));
    for (const field of ['provinces', 'impassable', 'convoyingCoasts', 'units'])
      expect(sorted(capitals(got[field]))).toEqual(sorted(answer[field]));
    expect(capitals(got.supplyCenters)).toEqual(answer.supplyCenters);
    expect(got.victory).toBe(answer.victory ?? Math.floor(Object.keys(answer.supplyCenters).length / 2) + 1);
    expect(got.builds).toBe(answer.rules.includes('BUILD_ANY') ? 'any-owned' : 'home-only');
    for (const type of ['army', 'fleet'])
      expect(sorted(linksOf(got.adjacency[type]))).toEqual(sorted(linksOf(answer.adjacency[type])));
  });
});

describe.skipIf(!hasCorpus)('Diplicity', () => {
  it.each(corpusList('diplicity'))('%s', { timeout: 30_000 }, async (name) => {
    const dvar = JSON.parse(readFileSync(corpusPath(`diplicity/${name}/${name}.dvar`), 'utf8'));
    const got = await inspect(corpusPath(`diplicity/${name}`));
    const ids = dvar.provinces.map(({ id }) => id);
    const parents = dvar.namedCoasts.map(({ parentProvince }) => parentProvince);
    const listed = (unit) =>
      [...dvar.provinces, ...dvar.namedCoasts].flatMap(({ id, adjacencies }) =>
        adjacencies.flatMap(({ to, pass }) => (pass === unit || pass === 'both' ? [[id, to]] : [])),
      );
    expect(got.provinces).toEqual(ids);
    expect(sorted(got.drawn)).toEqual(sorted(ids));
    expect(sorted(linksOf(got.adjacency.army))).toEqual(sorted(listed('army')));
    expect(sorted(linksOf(got.adjacency.fleet))).toEqual(
      sorted(listed('fleet').filter((pair) => !pair.some((id) => parents.includes(id)))),
    );
    expect(sorted(got.units.map(({ at }) => at))).toEqual(
      sorted(dvar.initialState.units.map(({ location }) => location)),
    );
  });
});
