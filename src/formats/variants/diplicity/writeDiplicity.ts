import { pathText } from '../../../core/geometry/polylines.ts';
import { discAround } from '../../../core/geometry/rings.ts';
import { centresToWin } from '../../../core/provinces/adjudication/yearEnd.ts';
import { nameOf } from '../../../core/provinces/names.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { type Phase, calendarOf, seasonsOf, addYears } from '../../../core/provinces/phase.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { textFile } from '../../files.ts';
import { laidOut } from '../../json.ts';
import { escapeXml } from '../../xml/entities.ts';
import { Atlas } from '../drawing/atlas.ts';
import { markCentres, type MarkedLayout } from '../foreign/centreMarks.ts';
import { Outgoing, slugOf } from '../foreign/Outgoing.ts';
import type { MapLayout } from '../MapDrawing.ts';
import type { Exported, WrittenVariant } from '../VariantFormat.ts';
import { diplicityFormat } from './diplicityFormat.ts';
import { type Dvar, BUILD_ANYWHERE, NEUTRALS_REBUILD } from './dvarSchema.ts';

type Kept = Partial<
  Pick<Dvar, 'id' | 'description' | 'rules' | 'author' | 'dominanceRules' | 'victoryConditions' | 'nations'>
>;

const stepOf = ({ season, phase }: Phase): object => ({
  season: capitalise(season),
  type: capitalise(phase),
});

/** A phase that comes twice in a round is told apart by its year. */
function progressionOf(variant: Variant): object {
  const { phases, years, origin } = calendarOf(variant);
  const transitions = phases.map((from, at) => {
    const to = phases[at + 1] ?? { ...phases[0], year: phases[0].year + years };
    const repeats = phases.some(
      (other) => other !== from && other.season === from.season && other.phase === from.phase,
    );
    const condition = { yearMod: years, yearModValue: (((origin + from.year) % years) + years) % years };
    return {
      from: stepOf(from),
      to: { ...stepOf(to), yearDelta: to.year - from.year },
      ...(repeats && { condition }),
    };
  });
  return { seasons: seasonsOf(variant).map(capitalise), transitions };
}

function adjacenciesOf(outgoing: Outgoing): (location: string) => object[] {
  const passes = new Map<string, Map<string, string>>();
  const add = (from: string, to: string, unit: string): void => {
    const known = passes.get(from) ?? new Map<string, string>();
    passes.set(from, known.set(to, (known.get(to) ?? unit) === unit ? unit : 'both'));
  };
  for (const unit of ['army', 'fleet'] as const)
    for (const link of outgoing.twoWayLinks(unit)) {
      const [from = '', to = ''] = link.split(' ');
      add(from, to, unit);
      // The site finds a convoy's ends by a sea's links to the whole province.
      if (to.includes('/') && outgoing.variant.map.province(from).kind === 'sea') {
        add(from, provinceIdOf(to), unit);
        add(provinceIdOf(to), from, unit);
      }
    }
  return (location) => [...(passes.get(location) ?? [])].map(([to, pass]) => ({ to, pass }));
}

function dvarOf(
  outgoing: Outgoing,
  colours: MapLayout['powerColours'],
  kept: Kept,
): { id: string } & Record<string, unknown> {
  const { variant, document } = outgoing;
  const { name, powers, centres, start, victory, map } = variant;
  const ids = new Map<string | null | undefined, string>();
  for (const [at, power] of powers.entries()) {
    const id = kept.nations?.find((nation) => nation.name === power.name)?.id ?? slugOf(power.name, '-');
    ids.set(power.name, id && ![...ids.values()].includes(id) ? id : `${id}-${at + 1}`);
  }
  const provinces = map.provinces.filter(({ impassable }) => !impassable);
  const isOpen = (location: string): boolean => !map.province(location).impassable;
  const adjacencies = adjacenciesOf(outgoing);
  const ending = victory.gameLength
    ? [
        {
          type: 'timed-resolution',
          year: addYears(start.year, victory.gameLength - 1),
          resolution: 'shared-draw',
        },
      ]
    : [];
  return {
    schemaVersion: 1,
    id: slugOf(kept.id ?? name, '-') || 'variant',
    name,
    description: kept.description ?? variant.description,
    ...(kept.rules && { rules: kept.rules }),
    author: kept.author ?? '',
    victoryConditions: [
      { type: 'supply-center-majority', supplyCenters: centresToWin(variant) },
      ...(kept.victoryConditions ?? ending),
    ],
    adjudicationModifiers: [
      variant.builds === 'any-owned' ? BUILD_ANYWHERE : [],
      document.rules.ruleSets.includes('garrisons-return') ? NEUTRALS_REBUILD : [],
    ].flat(),
    phaseProgression: progressionOf(variant),
    nations: powers.map((power) => ({
      id: ids.get(power.name),
      name: power.name,
      color: colours.get(power.name),
      ...(!power.active && { non_playable: true }),
    })),
    provinces: provinces.map(({ id, name: full, kind, berths }) => ({
      id,
      name: full,
      type: kind === 'inland' || berths.length > 1 ? 'land' : kind,
      supplyCenter: centres.has(id),
      homeNation: ids.get(centres.get(id)),
      adjacencies: adjacencies(id),
    })),
    namedCoasts: provinces
      .flatMap(({ berths }) => berths.filter(({ coast }) => coast))
      .map((coast) => ({
        id: coast.id,
        name: nameOf(coast),
        parentProvince: coast.province.id,
        adjacencies: adjacencies(coast.id),
      })),
    initialState: {
      phase: { ...stepOf(start), year: start.year },
      units: document.units.flatMap(({ power, type, at }) =>
        type !== 'wing' && isOpen(at) ? { nation: ids.get(power), type: capitalise(type), location: at } : [],
      ),
      supplyCenters: document.centres.flatMap(({ id, owner }) =>
        owner && isOpen(id) ? { nation: ids.get(owner), province: id } : [],
      ),
    },
    dominanceRules: kept.dominanceRules,
  };
}

function dsvgOf(layout: MarkedLayout, map: ProvinceMap): string {
  const { box, anchors, unitSize } = layout;
  const atlas = new Atlas(layout, map);
  const places = [...anchors].filter(([id]) => !map.province(id).impassable);
  const hidden = (id: string, inside: string): string =>
    `<g id="${id}" style="display:none">\n${inside}\n</g>`;
  const coasts = places.flatMap(([id, { unit }]) =>
    id.includes('/')
      ? `<path id="${escapeXml(id)}" d="${pathText([discAround(unit, unitSize * 0.7)], { closed: true })}"/>`
      : [],
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${box.width} ${box.height}" width="${box.width}" height="${box.height}">`,
    `<g id="background">${atlas.ground()}${atlas.land('')}</g>`,
    hidden(
      'provinces',
      atlas.shapes(({ id, impassable }) => (impassable ? null : `id="${escapeXml(id)}"`)),
    ),
    hidden('named-coasts', coasts.join('\n')),
    hidden(
      'unit-positions',
      places
        .map(([id, { unit }]) => `<circle id="${escapeXml(id)}" cx="${unit.x}" cy="${unit.y}" r="10"/>`)
        .join('\n'),
    ),
    atlas.names('id="province-names"', 'name'),
    `<g id="borders" fill="none" ${atlas.stroke('#9c9072', 0.04)}>${atlas.shapes(({ kind }) => (kind === 'sea' ? null : ''))}</g>`,
    `<g id="foreground">${layout.centreMarks}</g>`,
    '</svg>\n',
  ].join('\n');
}

/** Any variant as the two files that Diplicity's upload asks for. */
export function writeDiplicity(source: Exported): WrittenVariant {
  const outgoing = new Outgoing(source);
  // The site draws units of about this width, whatever the map.
  const own =
    source.extras?.format === 'diplicity' && source.maps[0]?.file.path.endsWith('svg')
      ? outgoing.drawingAsItIs() && source.maps[0].file
      : null;
  const layout = outgoing.layout(22, Boolean(own));
  const dvar = dvarOf(
    outgoing,
    layout.powerColours,
    source.extras?.format === 'diplicity' ? source.extras.fields : {},
  );
  const files = [
    textFile(`${dvar.id}.dvar`, `${laidOut(dvar)}\n`),
    own
      ? { ...own, path: `${dvar.id}.d.svg` }
      : textFile(`${dvar.id}.d.svg`, dsvgOf(markCentres(layout, outgoing.variant), outgoing.variant.map)),
  ];
  return outgoing.written(files, diplicityFormat.open({ name: dvar.id, folder: '', files }), 'diplicity');
}
