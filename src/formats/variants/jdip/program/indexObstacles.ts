import { squash } from '../../../../core/closest.ts';
import { centresToWin } from '../../../../core/provinces/adjudication/yearEnd.ts';
import { provinceIdOf } from '../../../../core/provinces/order.ts';
import type { Phase } from '../../../../core/provinces/phase.ts';
import { spellSeason, spellUnitType } from '../../../../core/provinces/spelling.ts';
import { counted, capitalise, listOf } from '../../../../core/words.ts';
import { findFile } from '../../../files.ts';
import { escapeXml } from '../../../xml/entities.ts';
import { childrenNamed, attribute, type XmlElement } from '../../../xml/xml.ts';
import { replacing, prepend, emptyTag, setAttribute, after, wrapped } from '../edit/xmlEdits.ts';
import type { Pack, PackVariant } from '../readPack.ts';
import { optionsIn, optionWith, RULE_OPTIONS, variantName, aliasesOf } from '../readVariant.ts';
import { type Obstacle, Obstacles, untrimmed } from './Obstacles.ts';

const VOCABULARY = {
  MAP_DEFINITION: 'id title URI thumbURI preferredUnitStyle',
  VARIANT: 'name version aliases default',
  DESCRIPTION: '',
  MAP: 'adjacencyURI',
  MAP_GRAPHIC: 'ref default preferredUnitStyle',
  RULEOPTIONS: '',
  RULEOPTION: 'name value',
  POWER: 'name active adjective altnames',
  STARTINGTIME: 'turn allowBCYears',
  VICTORYCONDITIONS: '',
  WINNING_SUPPLY_CENTERS: 'value',
  YEARS_WITHOUT_SC_CAPTURE: 'value',
  GAME_LENGTH: 'value',
  SUPPLYCENTER: 'province homepower owner',
  INITIALSTATE: 'province power unit unitcoast',
};

/** jDip takes a file's name for a URI, and then looks for that very text in the zip. */
export const NOT_IN_URI = /[\s"#%:<>?[\\\]^`{|}]/g;

/** What jDip cannot work with in variants.xml. */
export function indexObstacles(pack: Pack): Obstacle[] {
  const list = new Obstacles(pack.index);
  list.checkNames(VOCABULARY);
  const definitions = childrenNamed(pack.index.root, 'MAP_DEFINITION');
  for (const definition of definitions) {
    if (!attribute(definition, 'title')) {
      const title = list.writing(definition, 'title', attribute(definition, 'id') || 'Map');
      list.add('refuses', definition, 'a MAP_DEFINITION needs a title.', title);
    }
    for (const description of childrenNamed(definition, 'DESCRIPTION'))
      checkText(list, description, 'A map.');
    checkFileName(list, pack, definition, 'URI');
  }
  for (const entry of pack.variants) {
    checkHead(list, entry);
    checkMap(list, pack, entry, definitions);
    checkOptions(list, entry);
    checkSetup(list, entry);
  }
  checkAliases(list);
  return list.found;
}

function checkText(list: Obstacles, description: XmlElement, standIn: string): void {
  const { start, end, content } = description;
  if (content.some((part) => part !== '')) return;
  list.add('refuses', description, 'a DESCRIPTION cannot be empty.', {
    label: 'Fill it in',
    edits: [replacing(list.file, start, end, `<DESCRIPTION>${escapeXml(standIn)}</DESCRIPTION>`)],
  });
}

function checkFileName(list: Obstacles, pack: Pack, element: XmlElement, name: 'URI' | 'adjacencyURI'): void {
  const written = untrimmed(list.file, element, name);
  const path = findFile(pack.files, pack.folder + written.trim())?.path.slice(pack.folder.length);
  if (path === undefined) return;
  if (path.search(NOT_IN_URI) >= 0) {
    const cause = `a file's name can hold no space, nor such signs as # or %. An export renames "${path}".`;
    list.add(name === 'URI' ? 'differs' : 'refuses', element, cause);
  } else if (path !== written) {
    const cause = `it finds a file only by its exact name, which is "${path}", not "${written}".`;
    list.add(name === 'URI' ? 'undrawn' : 'refuses', element, cause, list.writing(element, name, path));
  }
}

function checkHead(list: Obstacles, { element, variant }: PackVariant): void {
  const { file } = list;
  const version = attribute(element, 'version') ?? '';
  if (!/^\+?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?[fd]?$/i.test(version)) {
    const [whole = '1', ...parts] = version.match(/\d+/g) ?? [];
    const number = `${whole}.${parts.join('') || '0'}`;
    const cause = `the version must be one number, such as ${number}${version && `, not "${version}"`}.`;
    list.add('refuses', element, cause, list.writing(element, 'version', number));
  }
  const [description] = childrenNamed(element, 'DESCRIPTION');
  if (description) checkText(list, description, variant.name);
  else {
    list.add('refuses', element, 'a VARIANT needs a DESCRIPTION.', {
      label: 'Add one',
      edits: [prepend(file, element, [`<DESCRIPTION>${escapeXml(variant.name)}</DESCRIPTION>`])],
    });
  }
  const [start = element] = childrenNamed(element, 'STARTINGTIME');
  const turn = attribute(start, 'turn') ?? '';
  const respelt = list.writing(start, 'turn', jdipPhase(variant.start));
  if (!isJdipPhase(turn)) list.add('refuses', start, `it does not understand the start "${turn}".`, respelt);
  else if (variant.start.year < 0 && turn.length > 6 && !/bc|b\.c\./i.test(turn))
    list.add('misreads', start, 'it drops the minus of a year, and needs BC.', respelt);
  for (const limit of childrenNamed(element, 'VICTORYCONDITIONS').flatMap(({ children }) => children)) {
    const value = untrimmed(file, limit, 'value');
    if (value !== value.trim())
      list.add('refuses', limit, 'a number holds no space.', list.writing(limit, 'value', value.trim()));
  }
  if (Object.values(variant.victory).every((limit) => limit === null)) {
    const [conditions] = childrenNamed(element, 'VICTORYCONDITIONS');
    const [centres] = childrenNamed(conditions, 'WINNING_SUPPLY_CENTERS');
    const needed = centresToWin(variant);
    const majority = String(needed);
    const tag = emptyTag(file, 'WINNING_SUPPLY_CENTERS', { value: majority });
    const edits = centres
      ? setAttribute(file, centres, 'value', majority)
      : [
          conditions
            ? prepend(file, conditions, [tag])
            : after(file, start, wrapped(file, 'VICTORYCONDITIONS', [tag])),
        ];
    list.add(
      'refuses',
      conditions ?? element,
      'a VARIANT needs VICTORYCONDITIONS, with a way to end the game.',
      {
        label: `Win with ${counted(needed, 'centre')}`,
        edits,
      },
    );
  }
}

export function jdipPhase({ season, year, phase }: Phase): string {
  return `${capitalise(season)}, ${Math.abs(year)}${year < 0 ? ' BC' : ''}, ${capitalise(phase)}`;
}

/** jDip wants all three parts. */
function isJdipPhase(text: string): boolean {
  if (text.length === 6) return /^[sfw][-\d]\d{3}[mrab]$/i.test(text);
  const words = text.toLowerCase().split(/[\s,:;[\](){}_|/\\"'-]+/);
  return (
    words.some((word) => spellSeason(word)?.jdip) &&
    words.some((word) => /^([mrab]$|movement|retreat|adjustment)/.test(word)) &&
    words.some((word) => /^\d+(bc.*)?$/.test(word))
  );
}

function checkMap(list: Obstacles, pack: Pack, { element }: PackVariant, definitions: XmlElement[]): void {
  const [map = element] = childrenNamed(element, 'MAP');
  checkFileName(list, pack, map, 'adjacencyURI');
  const ids = definitions.map((definition) => untrimmed(list.file, definition, 'id'));
  for (const graphic of childrenNamed(map, 'MAP_GRAPHIC')) {
    const ref = untrimmed(list.file, graphic, 'ref');
    const meant = ids.find((id) => squash(id) === squash(ref));
    if (ids.includes(ref)) continue;
    const fix = meant === undefined ? list.removing(graphic) : list.writing(graphic, 'ref', meant);
    list.add('refuses', graphic, `no MAP_DEFINITION has exactly the id "${ref}".`, fix);
  }
}

function checkOptions(list: Obstacles, { element }: PackVariant): void {
  for (const option of optionsIn(element)) {
    const [name = '', value = ''] = ['name', 'value'].map((key) => untrimmed(list.file, option, key));
    const [meant, proper] = [optionWith(value), value.trim().toUpperCase()];
    if (meant === name && value === proper) continue;
    const names = listOf(Object.keys(RULE_OPTIONS));
    const edits = [list.writing(option, 'name', meant ?? ''), list.writing(option, 'value', proper)];
    if (!meant)
      list.add(
        'refuses',
        option,
        `it has no ${name} with the value ${value}. Its options are ${names}.`,
        list.removing(option),
      );
    else {
      list.add('refuses', option, `this option is spelt ${meant}, with the value ${proper}.`, {
        label: 'Spell it so',
        edits: edits.flatMap((fix) => fix.edits),
      });
    }
  }
}

function checkSetup(list: Obstacles, { element, variant, adjacency }: PackVariant): void {
  const require = (at: XmlElement, name: string, value: string): void => {
    const written = untrimmed(list.file, at, name);
    const cause = `${at.name} needs ${name}="${value}"${written && `, not "${written}"`}.`;
    list.add('refuses', at, cause, list.writing(at, name, value));
  };
  for (const power of childrenNamed(element, 'POWER')) {
    const name = attribute(power, 'name') ?? '';
    if (!attribute(power, 'adjective')) require(power, 'adjective', name);
    if (attribute(power, 'active') === undefined)
      list.add(
        'differs',
        power,
        `${name} is inactive unless it says active="true".`,
        list.writing(power, 'active', 'true'),
      );
  }
  const placed = (name: string): [XmlElement, string][] =>
    childrenNamed(element, name).flatMap((at): [XmlElement, string][] => {
      const id = adjacency.names.resolve(attribute(at, 'province') ?? '');
      return id ? [[at, provinceIdOf(id)]] : [];
    });
  const namesProvince = (at: XmlElement, id: string): boolean => {
    const { name, aliases } = variant.map.province(id);
    const written = untrimmed(list.file, at, 'province').toLowerCase();
    return [id, name, ...aliases].some((known) => known.toLowerCase() === written);
  };
  for (const [centre, id] of placed('SUPPLYCENTER')) {
    if (!namesProvince(centre, id)) require(centre, 'province', id);
    for (const name of ['homepower', 'owner']) {
      const written = untrimmed(list.file, centre, name);
      if (written === '' || written !== written.trim()) require(centre, name, written.trim() || 'none');
    }
  }
  const units = new Map(variant.position.units.map((unit) => [provinceIdOf(unit.at), unit]));
  for (const [state, id] of placed('INITIALSTATE')) {
    const [unit, type] = [units.get(id), spellUnitType(attribute(state, 'unit') ?? '')];
    if (type && !type.jdip) require(state, 'unit', type.value);
    if (unit?.type !== 'fleet' || type?.value !== 'fleet') continue;
    const coast = variant.map.location(unit.at).coast ?? adjacency.provinces.get(id)?.onlyCoast;
    const written = /(?:^|[-/\\])([nsew]c)$/.exec(attribute(state, 'unitcoast')?.toLowerCase() ?? '')?.[1];
    if (coast && coast !== written) require(state, 'unitcoast', coast);
    else if (!coast && written && variant.map.province(id).berths.length === 1)
      require(state, 'unitcoast', 'xc');
    if (coast && coast !== written && !namesProvince(state, id)) require(state, 'province', id);
  }
}

function checkAliases(list: Obstacles): void {
  const variants = childrenNamed(list.file.root, 'VARIANT');
  const owners = new Map(variants.map((each) => [variantName(each).toLowerCase(), variantName(each)]));
  for (const variant of variants) {
    const [name, aliases] = [variantName(variant), aliasesOf(variant)];
    const isTaken = (alias: string): boolean =>
      (owners.get(alias.toLowerCase()) ?? name).toLowerCase() !== name.toLowerCase();
    const [taken] = aliases.filter(isTaken);
    const free = aliases.filter((alias) => !isTaken(alias));
    if (taken) {
      list.add(
        'refuses',
        variant,
        `the alias "${taken}" already stands for ${owners.get(taken.toLowerCase())}.`,
        {
          label: 'Remove the alias',
          edits: setAttribute(list.file, variant, 'aliases', free.join(', ')),
        },
      );
    }
    for (const alias of free) owners.set(alias.toLowerCase(), name);
  }
}
