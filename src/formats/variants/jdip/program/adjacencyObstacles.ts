import { BORDER_ATTRIBUTES, listWords } from '../../../../core/provinces/borderAttributes.ts';
import { provinceIdOf } from '../../../../core/provinces/order.ts';
import { spellLocation, locationId } from '../../../../core/provinces/spelling.ts';
import type { TextEdit } from '../../../textEdits.ts';
import { childrenNamed, attribute, type XmlElement } from '../../../xml/xml.ts';
import { setAttribute, editList } from '../edit/xmlEdits.ts';
import { type Adjacency, typeMeant, type ProvinceEntry } from '../readAdjacency.ts';
import { isTrue } from '../XmlFile.ts';
import { type Obstacle, Obstacles, untrimmed } from './Obstacles.ts';

const VOCABULARY = {
  PROVINCE: 'shortname fullname borders isImpassable isConvoyableCoast',
  UNIQUENAME: 'name',
  ADJACENCY: 'type refs',
  BORDER: BORDER_ATTRIBUTES.join(' '),
};

/** What jDip cannot work with in an adjacency file, but for the spelling of its borders. */
export function adjacencyObstacles(adjacency: Adjacency): Obstacle[] {
  const list = new Obstacles(adjacency.file);
  list.checkNames(VOCABULARY);
  checkProvinceNames(list, adjacency);
  for (const entry of adjacency.provinces.values()) {
    for (const links of childrenNamed(entry.element, 'ADJACENCY')) checkLinks(list, adjacency, links);
    checkCoasts(list, entry);
    checkBorderList(list, adjacency, entry.element);
  }
  for (const [id, { element }] of adjacency.borders) {
    if (untrimmed(list.file, element, 'id') !== id)
      list.add('refuses', element, 'an id holds no space.', list.writing(element, 'id', id));
  }
  return list.found;
}

function checkProvinceNames(list: Obstacles, { provinces }: Adjacency): void {
  const owners = new Map([...provinces.keys()].map((id) => [id, id]));
  for (const { id, element } of provinces.values()) {
    const isTaken = (name: string): boolean => {
      const owner = owners.get(name.toLowerCase()) ?? id;
      owners.set(name.toLowerCase(), owner);
      return owner !== id;
    };
    const name = attribute(element, 'fullname') ?? '';
    if (isTaken(name)) {
      const own = list.writing(element, 'fullname', name ? `${name} (${id})` : id);
      list.add(name ? 'known' : 'refuses', element, `${id} needs a fullname of its own.`, own);
    }
    for (const alias of childrenNamed(element, 'UNIQUENAME')) {
      if (isTaken(attribute(alias, 'name') ?? ''))
        list.add('known', alias, `${id} has the name of another province.`, list.removing(alias));
    }
    const written = untrimmed(list.file, element, 'shortname');
    if (written !== written.trim())
      list.add('refuses', element, 'a shortname holds no space.', list.writing(element, 'shortname', id));
    if (/.[-\\]..$/.test(id) && !provinces.has(id.slice(0, -3)))
      list.add(
        'refuses',
        element,
        `it takes the end of "${id}" for a coast. Give it a shortname without that dash.`,
      );
  }
}

function checkLinks(list: Obstacles, { names }: Adjacency, links: XmlElement): void {
  const [type, words] = [attribute(links, 'type'), listWords(attribute(links, 'refs') ?? '')];
  const meant = typeMeant(type ?? 'mv');
  if (meant && meant !== type?.toLowerCase() && words.length > 0)
    list.add(
      type ? 'known' : 'refuses',
      links,
      `this ADJACENCY needs type="${meant}".`,
      list.writing(links, 'type', meant),
    );
  const plain = (word: string): string => {
    const spelt = spellLocation(word);
    return spelt && !spelt.jdip && names.resolve(word) ? locationId(spelt.value) : word;
  };
  const bracketed = words.find((word) => plain(word) !== word);
  if (bracketed) {
    const fix = list.writing(links, 'refs', words.map(plain).join(' '));
    list.add('refuses', links, `a coast is written "${plain(bracketed)}", not "${bracketed}".`, {
      ...fix,
      label: 'Spell it for jDip',
    });
  }
}

function checkCoasts(list: Obstacles, { id, element, lists }: ProvinceEntry): void {
  const [land, single] = [lists.get('mv'), lists.get('xc')];
  const named = [...lists].find(([type]) => type !== 'mv' && type !== 'xc');
  if (named && single) {
    const fixes = attribute(single, 'refs') ? [] : [list.removing(single)];
    list.add(
      'refuses',
      single,
      `${id} has named coasts, so it cannot also have a list of type "xc".`,
      ...fixes,
    );
  } else if (named && !land)
    list.add(
      'refuses',
      named[1],
      `${id} has a named coast but no list for armies. A sea's list has the type "xc".`,
    );
  if (isTrue(element, 'isConvoyableCoast') && !(land && (named ?? single))) {
    const fix = list.writing(element, 'isConvoyableCoast', 'false');
    list.add('refuses', element, `${id} is no coast, so it cannot be a convoyable one.`, fix);
  }
}

function checkBorderList(list: Obstacles, { borders }: Adjacency, province: XmlElement): void {
  const written = attribute(province, 'borders') ?? '';
  const exact = (word: string): string =>
    borders.has(word)
      ? word
      : ([...borders.keys()].find((id) => id.toLowerCase() === word.toLowerCase()) ?? word);
  const words = listWords(written);
  if (!written.includes(';') && words.every((word) => exact(word) === word)) return;
  const cause = 'borders must be listed in the letter case of their ids, with spaces between them.';
  list.add('refuses', province, cause, list.writing(province, 'borders', words.map(exact).join(' ')));
}

/** The original jDip knows no impassable provinces, so there they must have no links. */
export function cutOffImpassables({ file, provinces, names, map }: Adjacency): TextEdit[] {
  const isWall = (word: string): boolean =>
    map.find(provinceIdOf(names.resolve(word) ?? ''))?.province.impassable ?? false;
  return [...provinces.values()].flatMap(({ id, lists }) =>
    [...lists.values()].flatMap((links) => {
      const words = listWords(attribute(links, 'refs') ?? '');
      if (words.every((word) => names.resolve(word) === id)) return [];
      // An island lists itself, since a DTD may want at least one name.
      if (isWall(id) || words.every(isWall)) return setAttribute(file, links, 'refs', id);
      return editList(file, links, 'refs', { map: (word) => (isWall(word) ? null : word) });
    }),
  );
}
