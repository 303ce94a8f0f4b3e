import { distance } from '../../../core/geometry/points.ts';
import { centresToWin } from '../../../core/provinces/adjudication/yearEnd.ts';
import { isAccessBorder } from '../../../core/provinces/Border.ts';
import { BORDER_ATTRIBUTES } from '../../../core/provinces/borderAttributes.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { seasonsOf } from '../../../core/provinces/phase.ts';
import { listOf } from '../../../core/words.ts';
import { type InputFile, textFile, normalisePath } from '../../files.ts';
import { orNull } from '../../InputError.ts';
import { escapeXml } from '../../xml/entities.ts';
import { findLayer } from '../../xml/svg.ts';
import { readDrawing } from '../drawing/readDrawing.ts';
import { writeDrawing } from '../drawing/writeDrawing.ts';
import { Outgoing, usualStartOf, type Demands, slugOf } from '../foreign/Outgoing.ts';
import { shortNames } from '../foreign/shortNames.ts';
import { linkedImages } from '../images.ts';
import type { Anchor } from '../MapDrawing.ts';
import { resolverFor } from '../PlaceNames.ts';
import type { Exported, WrittenVariant } from '../VariantFormat.ts';
import { forJdip, zipPack } from './edit/exportPack.ts';
import type { ClassPrefix } from './edit/respell.ts';
import { jdipReader } from './openPack.ts';
import { jdipPhase } from './program/indexObstacles.ts';
import { readPack } from './readPack.ts';

const ADJACENCY_DTD = `<!DOCTYPE PROVINCES [
  <!ELEMENT PROVINCES (BORDER_DEFINITIONS?, PROVINCE+)>
  <!ELEMENT PROVINCE (UNIQUENAME*, ADJACENCY+)>
  <!ATTLIST PROVINCE shortname CDATA #REQUIRED fullname CDATA #REQUIRED borders CDATA #IMPLIED
    isImpassable (true|false) "false" isConvoyableCoast (true|false) "false">
  <!ELEMENT UNIQUENAME EMPTY>
  <!ATTLIST UNIQUENAME name CDATA #REQUIRED>
  <!ELEMENT ADJACENCY EMPTY>
  <!ATTLIST ADJACENCY type (mv|xc|nc|sc|ec|wc) "mv" refs CDATA #REQUIRED>
  <!ELEMENT BORDER_DEFINITIONS (BORDER+)>
  <!ELEMENT BORDER EMPTY>
  <!ATTLIST BORDER ${BORDER_ATTRIBUTES.map((name) => `${name} CDATA #IMPLIED`).join(' ')}>
]>`;

const INDEX_DTD = `<!DOCTYPE VARIANTS [
  <!ELEMENT VARIANTS (DESCRIPTION, MAP_DEFINITION, VARIANT)>
  <!ELEMENT DESCRIPTION (#PCDATA)>
  <!ELEMENT MAP_DEFINITION (DESCRIPTION)>
  <!ELEMENT VARIANT (DESCRIPTION, MAP, RULEOPTIONS, POWER+, STARTINGTIME, VICTORYCONDITIONS, SUPPLYCENTER*, INITIALSTATE*)>
  <!ELEMENT MAP (MAP_GRAPHIC)>
  <!ELEMENT RULEOPTIONS (RULEOPTION+)>
  <!ELEMENT VICTORYCONDITIONS (WINNING_SUPPLY_CENTERS, YEARS_WITHOUT_SC_CAPTURE?, GAME_LENGTH?)>
${'MAP_GRAPHIC RULEOPTION POWER STARTINGTIME WINNING_SUPPLY_CENTERS YEARS_WITHOUT_SC_CAPTURE GAME_LENGTH SUPPLYCENTER INITIALSTATE'.replace(/(\w+) ?/g, '  <!ELEMENT $1 EMPTY>\n')}${Object.entries(
  {
    MAP_DEFINITION: 'id title URI thumbURI preferredUnitStyle',
    VARIANT: 'name version aliases default',
    MAP: 'adjacencyURI',
    MAP_GRAPHIC: 'ref default',
    RULEOPTION: 'name value',
    POWER: 'name adjective altnames active emergency',
    STARTINGTIME: 'turn allowBCYears',
    WINNING_SUPPLY_CENTERS: 'value',
    YEARS_WITHOUT_SC_CAPTURE: 'value',
    GAME_LENGTH: 'value',
    SUPPLYCENTER: 'province homepower owner',
    INITIALSTATE: 'province power unit unitcoast',
  },
)
  .map(([element, names]) => `  <!ATTLIST ${element} ${names.replace(/\w+/g, '$& CDATA #IMPLIED')}>\n`)
  .join('')}]>`;

type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

function tag(name: string, attributes: Attributes, inside: readonly string[] = []): string {
  const given = Object.entries(attributes).flatMap(([key, value]) =>
    value === null || value === undefined ? [] : ` ${key}="${escapeXml(String(value))}"`,
  );
  const lines = inside.map((line) => `\n${line}`.replaceAll('\n', '\n  '));
  return `<${name}${given.join('')}${inside.length > 0 ? `>${lines.join('')}\n</${name}>` : '/>'}`;
}

/** jDip shows a description as HTML. */
const described = (text: string): string =>
  `<DESCRIPTION>${escapeXml(escapeXml(text).replaceAll('\n', '<br>'))}</DESCRIPTION>`;
const xmlFile = (path: string, dtd: string, root: string): InputFile =>
  textFile(path, `<?xml version="1.0" encoding="UTF-8"?>\n${dtd}\n${root}\n`);

function adjacencyOf({ variant: { map } }: Outgoing): string {
  const usual = seasonsOf();
  const borders = map.borders.filter(({ conditions }) =>
    conditions.seasons.every((season) => usual.includes(season)),
  );
  // A list may not be empty, so an island lists itself.
  const links = (type: string, to: readonly string[], own: string): string =>
    tag('ADJACENCY', { type, refs: to.join(' ').replaceAll('/', '-') || own.replace('/', '-') });
  const provinces = map.definitions.map(
    ({ id, name, aliases, impassable, convoyableCoast, army, fleet, ...rest }) =>
      tag(
        'PROVINCE',
        {
          shortname: id,
          fullname: name,
          borders:
            rest.borders.flatMap((border) => (borders.includes(border) ? border.id : [])).join(' ') || null,
          isImpassable: impassable || null,
          isConvoyableCoast: convoyableCoast || null,
        },
        [
          ...aliases.map((alias) => tag('UNIQUENAME', { name: alias })),
          ...(army ? [links('mv', army, id)] : []),
          ...(army || fleet.length > 0 ? fleet : [{ coast: null, to: [] }]).map(({ coast, to }) =>
            links(coast ?? 'xc', to, coast ? `${id}/${coast}` : id),
          ),
        ],
      ),
  );
  const definitions = borders.map(({ attributes }) => tag('BORDER', attributes));
  return tag('PROVINCES', {}, [
    ...(borders.length > 0 ? [tag('BORDER_DEFINITIONS', {}, definitions)] : []),
    ...provinces,
  ]);
}

function indexOf({ variant, document }: Outgoing, stem: string, fork: boolean): string {
  const { name, description, aliases, powers, builds, wings, victory } = variant;
  const start = usualStartOf(variant);
  const limits = {
    WINNING_SUPPLY_CENTERS: centresToWin(variant),
    YEARS_WITHOUT_SC_CAPTURE: victory.yearsWithoutCapture,
    GAME_LENGTH: victory.gameLength,
  };
  return tag('VARIANTS', {}, [
    described(name),
    tag(
      'MAP_DEFINITION',
      { id: `map_${stem}`, title: name, URI: `${stem}.svg`, thumbURI: '', preferredUnitStyle: 'Simple' },
      [described(name)],
    ),
    tag('VARIANT', { name, version: '1.0', aliases: aliases.join(', ') || null }, [
      described(description || name),
      tag('MAP', { adjacencyURI: `${stem}_adjacency.xml` }, [
        tag('MAP_GRAPHIC', { ref: `map_${stem}`, default: true }),
      ]),
      tag('RULEOPTIONS', {}, [
        tag('RULEOPTION', {
          name: 'OPTION_BUILDS',
          value: `VALUE_BUILDS_${builds.toUpperCase().replaceAll('-', '_')}`,
        }),
        ...(wings ? [tag('RULEOPTION', { name: 'OPTION_WINGS', value: 'VALUE_WINGS_ENABLED' })] : []),
      ]),
      ...powers.map(({ aliases: others, emergency, ...power }) =>
        tag('POWER', {
          ...power,
          altnames: others.join(' ') || null,
          emergency: (fork && emergency) || null,
        }),
      ),
      tag('STARTINGTIME', { turn: jdipPhase(start), allowBCYears: start.year < 0 || null }),
      tag(
        'VICTORYCONDITIONS',
        {},
        Object.entries(limits).flatMap(([limit, value]) => (value ? tag(limit, { value }) : [])),
      ),
      ...document.centres.map(({ id, home, owner }) =>
        tag('SUPPLYCENTER', { province: id, homepower: home ?? 'none', owner: owner ?? 'none' }),
      ),
      ...document.units.map(({ power, type, at }) =>
        tag('INITIALSTATE', { province: provinceIdOf(at), power, unit: type, unitcoast: at.split('/')[1] }),
      ),
    ]),
  ]);
}

/** A drawing that says the same to jDip as to Rulescope goes as it is, with its artwork. */
function drawingOf(outgoing: Outgoing, path: string): InputFile[] {
  const { map } = outgoing.variant;
  const own = outgoing.drawingAsItIs();
  if (own && findLayer(own.drawing.art.elements, 'MouseLayer')) {
    const { drawing, images } = own;
    const file = textFile(
      path,
      drawing.art.text.replace(/^(<\?xml[^>]*encoding\s*=\s*["'])[^"']*/, '$1UTF-8'),
    );
    const again = orNull(() => readDrawing(file, resolverFor(map)));
    const isSame = ([id, { unit }]: [string, Anchor]): boolean =>
      distance(unit, again?.anchors.get(id)?.unit ?? { x: Infinity, y: 0 }) < drawing.unitSize / 10;
    if ([...drawing.anchors].every(isSame))
      return [
        file,
        ...[...linkedImages(drawing, images)].flatMap(([name, image]) =>
          image ? { ...image, path: normalisePath(name) } : [],
        ),
      ];
  }
  return [
    textFile(
      path,
      writeDrawing(outgoing.layout(24), map, {
        sizes: { Army: [1, 1] },
        offset: 0,
        showsNames: false,
        head: '',
        layers: '',
      }),
    ),
  ];
}

/** Any variant as a zip for jDip's variants folder. */
export function writeJdip(source: Exported, prefix: ClassPrefix): WrittenVariant {
  // jDip takes the end of `ab-nc` for a coast.
  const ids: Demands['ids'] = (provinces) =>
    shortNames(
      provinces.map(({ name }) => name),
      provinces.map(({ id }) => (/[-\\]/.test(id) ? undefined : id)),
      { keeps: true },
    );
  const outgoing = new Outgoing(source, { ids, compassCoasts: true });
  const stem = slugOf(outgoing.variant.name, '_') || 'variant';
  const files = [
    xmlFile('variants.xml', INDEX_DTD, indexOf(outgoing, stem, prefix !== 'dip.order.')),
    xmlFile(`${stem}_adjacency.xml`, ADJACENCY_DTD, adjacencyOf(outgoing)),
    ...drawingOf(outgoing, `${stem}.svg`),
  ];
  const fitted = forJdip(readPack({ name: outgoing.variant.name, folder: '', files }), prefix, {
    beside: true,
  });
  const access = outgoing.variant.map.borders.filter(isAccessBorder).map(({ id }) => id);
  if (access.length > 0)
    outgoing.losses.push(`jDip treats every power alike at ${listOf(access)}, whoever may pass there.`);
  outgoing.losses.push(...fitted.obstacles.map(({ message }) => message));
  return outgoing.written(
    [{ path: `${fitted.zipName}.zip`, bytes: zipPack(fitted) }],
    jdipReader.open(fitted),
    'jdip',
  );
}
