import { squash } from '../../../core/closest.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { Phase } from '../../../core/provinces/phase.ts';
import { PLAIN_RULES } from '../../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { type InputFile, baseName } from '../../files.ts';
import { InputError, messageOf } from '../../InputError.ts';
import { parsePhase } from '../../orders/phaseText.ts';
import { type Ground, Draft, powerNamed, cite } from '../foreign/Draft.ts';
import { nearest } from '../foreign/editsFile.ts';
import { type Reading, foreignFormat, mapIn } from '../foreign/foreignFormat.ts';
import type { SourceLine, OpenMap } from '../VariantFormat.ts';
import { MAP_FILE, drawingNameOf } from './findMaps.ts';
import { MapScript, type Nation } from './MapScript.ts';
import { readRendererDrawing } from './renderer.ts';

const GROUNDS: Readonly<Record<string, Ground>> = { WATER: 'sea', LAND: 'land', SHUT: 'impassable' };

const inTitleCase = (text: string): string =>
  text.toLowerCase().replace(/(?<=^|[\s_-])\p{L}/gu, (letter) => letter.toUpperCase());

function addPlaces(draft: Draft, { sites, names }: MapScript): void {
  const spellings = new Set([...sites.keys(), ...[...names.values()].map(({ name }) => name)].map(squash));
  for (const [place, { terrain, at }] of sites) {
    if (!/^[^\s/(),;:#]+(\/\w+)?$/.test(place))
      throw new InputError(at, `"${place}" cannot be the short name of a place.`);
    if (place.includes('/')) continue;
    const { name = place, aliases: all = [] } = names.get(place) ?? {};
    const aliases = all
      .map((alias) => alias.replaceAll('+', ' '))
      .filter((alias) => spellings.size < spellings.add(squash(alias)).size);
    const facts = { id: place.toLowerCase(), name, aliases, convoyableCoast: terrain === 'PORT' };
    draft.addProvince(facts, GROUNDS[terrain] ?? 'shore', () => at);
  }
  for (const [place, { at }] of sites) {
    const [id = '', coast] = place.toLowerCase().split('/');
    if (!draft.has(id))
      draft.refuse(
        'graph/unknown-province',
        at,
        `${place} is a coast of ${id}, which has no line of its own.`,
      );
    else if (coast) draft.addCoast(id, coast, names.get(place)?.name);
  }
}

/** `bur` is for armies only, `Bur` for fleets only, and `BUR` for whichever can stand at both ends. */
function addLinks(draft: Draft, { sites }: MapScript): void {
  for (const [place, { abuts, at }] of sites) {
    const from = place.toLowerCase();
    for (const word of abuts) {
      const to = word.toLowerCase();
      if (!draft.has(to)) {
        draft.refuse('graph/unknown-province', at, `${place} abuts "${word}", which has no line of its own.`);
        continue;
      }
      const small = word.charAt(0) !== word.charAt(0).toUpperCase();
      if (small || word === word.toUpperCase()) draft.link('army', from, provinceIdOf(to), () => at);
      if (!small) draft.link('fleet', from, to, () => at);
    }
  }
}

function addSetUp(draft: Draft, { nations, centres, units }: MapScript): void {
  const known = (place: string, at: SourceLine): boolean => {
    if (draft.has(place.toLowerCase())) return true;
    draft.report('error', 'setup/unknown-province', at, `There is no place "${place}", so it is left out.`);
    return false;
  };
  for (const [name, { adjective, dummy }] of nations) {
    const power = powerNamed(inTitleCase(name), !dummy);
    draft.powers.push(
      adjective ? { ...power, adjective: inTitleCase(adjective.replaceAll('+', ' ')) } : power,
    );
  }
  const holders = (places: (nation: Nation) => string[]): Map<string, string> =>
    new Map(
      [...nations].flatMap(([name, nation]) => places(nation).map((place) => [place, inTitleCase(name)])),
    );
  const [homes, owners] = [holders((each) => each.homes), holders((each) => each.owns ?? each.homes)];
  for (const [place, at] of centres)
    if (known(place, at))
      draft.addCentre({
        id: provinceIdOf(place.toLowerCase()),
        home: homes.get(place) ?? null,
        owner: owners.get(place) ?? null,
      });
  for (const { power, type, place, at } of units.values())
    if (known(place, at))
      draft.addUnit({ power: inTitleCase(power), type, at: place.toLowerCase() }, () => at);
}

function startOf({ begin }: MapScript): Phase {
  try {
    return parsePhase(begin?.words.join(' ') ?? 'Spring 1901 Movement');
  } catch (error) {
    throw begin ? new InputError(begin.at, messageOf(error)) : error;
  }
}

function read(main: InputFile, files: readonly InputFile[]): Reading {
  const script = new MapScript(main, files);
  const draft = new Draft({ file: main.path, line: 1 });
  addPlaces(draft, script);
  addLinks(draft, script);
  addSetUp(draft, script);
  const { rules, unread, victory, used } = script;
  for (const [rule, at] of rules)
    if (rule !== 'BUILD_ANY') draft.notModelled.add(`The rule ${rule} (${cite(at)}).`);
  for (const { word, at } of unread) draft.notModelled.add(`The directive ${word} (${cite(at)}).`);
  if (new Set(victory).size > 1)
    draft.notModelled.add(
      `The centres needed to win change by the year: ${victory.join(', ')}. The last number is used throughout.`,
    );
  const stem = baseName(main.path).replace(MAP_FILE, '');
  const document = draft.document({
    name: inTitleCase(stem.replaceAll('_', ' ')).trim() || 'Map',
    start: startOf(script),
    victory: { centres: victory.at(-1) ?? null, yearsWithoutCapture: null, gameLength: null },
    rules: { ...PLAIN_RULES, ruleSets: rules.has('BUILD_ANY') ? ['build-anywhere'] : [] },
  });
  const file = used.map((map) => nearest(files, drawingNameOf(map.path), map)).find(Boolean);
  const mapsFor = ({ map }: Variant): OpenMap[] =>
    mapIn(file, files, (found) => readRendererDrawing(found, map));
  return { document, problems: draft.problems, locate: draft.locate, mapsFor };
}

export const dpjudgeFormat = foreignFormat({ id: 'dpjudge', language: 'Map file', main: MAP_FILE, read });
