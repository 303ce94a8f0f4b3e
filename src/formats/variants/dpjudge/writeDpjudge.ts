import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import { squash } from '../../../core/closest.ts';
import { centresToWin } from '../../../core/provinces/adjudication/yearEnd.ts';
import type { CentreDocument } from '../../../core/provinces/document.ts';
import { judgePlacement } from '../../../core/provinces/judge.ts';
import { coastName } from '../../../core/provinces/names.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { provinceEngine } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { type Variant, EMPTY_POSITION } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { textFile } from '../../files.ts';
import { KEYWORD_OF, unitTypeOf } from '../../orders/vocabulary.ts';
import { splitLines } from '../../text.ts';
import { writeDrawing } from '../drawing/writeDrawing.ts';
import { markCentres } from '../foreign/centreMarks.ts';
import { slugOf, Outgoing, type Demands, usualStartOf } from '../foreign/Outgoing.ts';
import { shortNames } from '../foreign/shortNames.ts';
import type { Exported, WrittenVariant } from '../VariantFormat.ts';
import { dpjudgeFormat } from './dpjudgeFormat.ts';
import { rendererDialect } from './renderer.ts';

/** The package takes a word of these for a directive or a keyword. */
const RESERVED =
  /^(VICTORY|USES?|MAP|BEGIN|RULES?|OWNS|CENTERS|INHABITS|HOMES?|UNITS|A|F|DUMM(Y|IES)|UNPLAYED|DROP|AMEND|WATER|LAND|COAST|PORT|SHUT|UNOWNED|NEUTRAL|\d*)$/;

function isOrderWord(text: string): boolean {
  const word = text.toLowerCase();
  return (
    KEYWORD_OF.has(word) ||
    unitTypeOf(word) !== undefined ||
    /^(north|south|east|west|coast|over|order|bounce|void|the)$/.test(word)
  );
}

/** One word each, and none like another or like a place. */
function powerWords({ powers }: Variant): Map<string | null, string> {
  const words = new Map<string | null, string>();
  for (const { name } of powers) {
    let word = slugOf(name, '_').toUpperCase();
    while (word.length < 4 || RESERVED.test(word) || isOrderWord(word) || [...words.values()].includes(word))
      word += word ? '_POWER' : 'POWER';
    words.set(name, word);
  }
  return words;
}

function nameLines({ map, powers }: Variant, words: Iterable<string>): string[] {
  const taken = new Set(
    [...words, ...powers.map(({ adjective }) => adjective), ...map.provinces.map(({ id }) => id)].map(squash),
  );
  const isFree = (name: string): boolean => taken.size < taken.add(squash(name)).size;
  return map.provinces.flatMap(({ id, name: given, aliases, berths }) => {
    const plain = given
      .replace(/->|[=\s]+/g, ' ')
      .replace(/^[#\s]+/, '')
      .trim();
    // No place may be named like a power or another place, or begin with a directive.
    const wanted = [plain, `${plain} Province`, `Province ${plain} ${id}`].filter(
      (each) => !/^(VICTORY|USES?|MAP|BEGIN|RULES?)\b/i.test(each),
    );
    const name = wanted.find((each) => !isOrderWord(each) && (squash(each) === id || isFree(each))) ?? id;
    const others = aliases
      .filter((alias) => /^[a-z][a-z\d ]{2,}$/i.test(alias) && isFree(alias))
      .map((alias) => ` ${alias.replaceAll(' ', '+')}`);
    const coasts = berths.flatMap(({ coast, id: place }) =>
      coast ? `${name} (${capitalise(coastName(coast))} Coast) = ${place}` : [],
    );
    return [`${name} = ${id}${others.join('')}`, ...coasts];
  });
}

/** `bur` is for armies only, `Bur` for fleets only, and `BUR` for whichever can stand at both ends. */
function placeLines(outgoing: Outgoing): string[] {
  const [armies, fleets] = [outgoing.twoWayLinks('army'), outgoing.twoWayLinks('fleet')];
  const sailsTo = (from: Location): string[] =>
    from.exits.fleet
      .filter(({ id }) => fleets.has(`${from.id} ${id}`))
      .map(({ id, province }) =>
        armies.has(`${from.province.id} ${province.id}`) ||
        province.kind === 'sea' ||
        from.province.kind === 'sea'
          ? id.toUpperCase()
          : id.split('/').map(capitalise).join('/'),
      );
  return outgoing.variant.map.provinces.flatMap((province) => {
    const { id, kind, berths, location, impassable, convoyableCoast } = province;
    const terrain = impassable
      ? 'SHUT'
      : kind === 'sea'
        ? 'WATER'
        : kind === 'inland'
          ? 'LAND'
          : convoyableCoast
            ? 'PORT'
            : 'COAST';
    const line = (place: string, abuts: string[]): string =>
      `${terrain.padEnd(6)} ${place.padEnd(7)} ABUTS ${[...new Set(abuts)].join(' ')}`.trimEnd();
    const coasts = berths.filter(({ coast }) => coast);
    const sailed =
      coasts.length > 0
        ? coasts.flatMap(({ exits }) =>
            exits.fleet.flatMap((to) =>
              to.province.kind === 'sea' && coasts.some((coast) => fleets.has(`${coast.id} ${to.id}`))
                ? to.id.toUpperCase()
                : [],
            ),
          )
        : sailsTo(location);
    const walked = location.exits.army.flatMap((to) => {
      if (!armies.has(`${id} ${to.id}`) || sailed.some((word) => provinceIdOf(word).toLowerCase() === to.id))
        return [];
      return kind === 'coastal' && to.province.kind === 'coastal' ? to.id : to.id.toUpperCase();
    });
    return [
      ...coasts.map((coast) => line(coast.id.toUpperCase(), sailsTo(coast))),
      line(coasts.length > 0 ? id : id.toUpperCase(), [...sailed, ...walked]),
    ];
  });
}

function setUpLines({ variant, document }: Outgoing, words: ReadonlyMap<string | null, string>): string[] {
  const centres = (wanted: (centre: CentreDocument) => boolean): string =>
    document.centres
      .filter(wanted)
      .map(({ id }) => ` ${id.toUpperCase()}`)
      .join('');
  const empty = new Situation(variant, provinceEngine(), variant.start, EMPTY_POSITION);
  const units = document.units.filter(
    (unit) => unit.type !== 'wing' && judgePlacement(empty, unit).reason === null,
  );
  const powers = variant.powers.flatMap(({ name, adjective, active }) => {
    const [homes, owned] = [centres(({ home }) => home === name), centres(({ owner }) => owner === name)];
    return [
      `${words.get(name)}${/^[a-z]+$/i.test(adjective) && adjective !== name && active ? ` (${adjective.toUpperCase()})` : ''}${homes}`,
      ...(active ? [] : ['DUMMY']),
      ...(homes === owned ? [] : [`OWNS${owned}`]),
      ...units.flatMap(({ power, type, at }) =>
        power === name ? `${type === 'army' ? 'A' : 'F'} ${at.toUpperCase()}` : [],
      ),
      '',
    ];
  });
  return [...powers, `UNOWNED${centres(({ home, owner }) => home === null && owner === null)}`];
}

/** A variant under the names that the package will know it by. */
export function forDpjudge(source: Exported): {
  outgoing: Outgoing;
  words: Map<string | null, string>;
  stem: string;
} {
  // The package tells fleets' links by their letter case, which digits lack.
  const shape = /^[a-z]{3}$/;
  const ids: Demands['ids'] = (provinces) =>
    shortNames(
      provinces.map(({ name }) => name),
      provinces.map(({ id }) => shape.exec(id)?.[0]),
      { shape },
    );
  const outgoing = new Outgoing(source, { ids, compassCoasts: true });
  return {
    outgoing,
    words: powerWords(outgoing.variant),
    stem: slugOf(outgoing.variant.name, '_') || 'variant',
  };
}

/** Any variant as a map for the Python package `diplomacy`, with a drawing that its renderer can use. */
export function writeDpjudge(source: Exported): WrittenVariant {
  const { outgoing, words, stem } = forDpjudge(source);
  const { variant } = outgoing;
  const { season, year, phase } = usualStartOf(variant);
  const begin =
    phase === 'adjustment'
      ? `WINTER ${year} ADJUSTMENTS`
      : `${season.toUpperCase()} ${year} ${phase === 'retreat' ? 'RETREATS' : 'MOVEMENT'}`;
  const sections = [
    [variant.name, ...splitLines(variant.description)].map((line) => `# ${line}`.trim()),
    [
      `BEGIN ${begin}`,
      `VICTORY ${centresToWin(variant)}`,
      ...(variant.builds === 'any-owned' ? ['RULE BUILD_ANY'] : []),
    ],
    setUpLines(outgoing, words),
    nameLines(variant, words.values()),
    placeLines(outgoing),
  ];
  const layout = markCentres(outgoing.layout(40), variant);
  const colours = new Map(
    [...layout.powerColours].map(([power, colour]) => [words.get(power)?.toLowerCase() ?? '', colour]),
  );
  const files = [
    textFile(`${stem}.map`, `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`),
    textFile(
      `svg/${stem}.svg`,
      writeDrawing({ ...layout, powerColours: colours }, variant.map, rendererDialect(layout, colours)),
    ),
  ];
  return outgoing.written(files, dpjudgeFormat.open({ name: stem, folder: '', files }), 'dpjudge');
}
