import { squash } from '../../../core/closest.ts';
import { engineFor } from '../../../core/logic/rules.ts';
import { listWords } from '../../../core/provinces/borderAttributes.ts';
import {
  type ProvinceDocument,
  type VariantDocument,
  variantOf,
  documentOf,
} from '../../../core/provinces/document.ts';
import type { MapLink } from '../../../core/provinces/mapLinks.ts';
import { type Phase, calendarOf } from '../../../core/provinces/phase.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import { type SpecialRule, specialRulesIn } from '../../../core/provinces/specialRules.ts';
import { type Coast, COASTS } from '../../../core/provinces/spelling.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { variantUnder } from '../../../core/provinces/variantUnder.ts';
import { listOf } from '../../../core/words.ts';
import type { InputFile } from '../../files.ts';
import { orNull } from '../../InputError.ts';
import { refusalOf } from '../chooseVariant.ts';
import { completeLayout } from '../drawing/completeLayout.ts';
import type { MapDrawing, MapLayout } from '../MapDrawing.ts';
import { powerColours, hexColour } from '../powerColours.ts';
import type { Exported, OpenPack, WrittenVariant } from '../VariantFormat.ts';
import { linksOf, differences } from './differences.ts';

/** What another program accepts. */
export interface Demands {
  /** New ids for the provinces, in their order. */
  readonly ids?: (provinces: readonly ProvinceDocument[]) => string[];
  /** Coasts are north, south, east or west. */
  readonly compassCoasts?: boolean;
}

function compassFor(fleet: ProvinceDocument['fleet']): Map<Coast | null, Coast> {
  const named = fleet.flatMap(({ coast }) => coast ?? []);
  const free = new Set<Coast>(COASTS.filter((coast) => !named.includes(coast)));
  return new Map(
    named.map((coast) => {
      if (COASTS.some((point) => point === coast)) return [coast, coast];
      const [point = 'wc'] = [`${coast.charAt(0)}c`, ...free].filter((each) => free.has(each));
      free.delete(point);
      return [coast, point];
    }),
  );
}

/** A variant on its way to another program: set up as its rules set it up, and with ids that the program takes. */
export class Outgoing {
  readonly document: VariantDocument;
  readonly variant: Variant;
  /** Its rules, under the ids that they were written with. */
  readonly specialRules: readonly SpecialRule[];
  readonly losses: string[] = [];
  private readonly renamed = new Map<string, string>();
  private readonly source: Exported;

  constructor(source: Exported, { ids, compassCoasts }: Demands = {}) {
    this.source = source;
    const engine = engineFor(PROVINCE_RULEBOOK, source.document.rules);
    const prepared = variantUnder(variantOf(source.document), engine);
    const written = documentOf(prepared);
    this.specialRules = specialRulesIn({ engine, map: prepared.map });
    const newIds = ids?.(written.provinces);
    written.provinces.forEach(({ id, fleet }, at) => {
      const [newId, coasts] = [newIds?.[at] ?? id, compassCoasts ? compassFor(fleet) : null];
      if (newId !== id) this.renamed.set(id, newId);
      for (const { coast } of fleet)
        if (coast && (newId !== id || (coasts?.get(coast) ?? coast) !== coast))
          this.renamed.set(`${id}/${coast}`, `${newId}/${coasts?.get(coast) ?? coast}`);
    });
    if (this.renamed.size > 0)
      this.losses.push(
        `Short names change: ${listOf([...this.renamed].map(([from, to]) => `${from} to ${to}`))}.`,
      );
    const { place } = this;
    const places = (list: string | null | undefined): string | undefined =>
      list
        ? listWords(list)
            .map((word) => place(word.toLowerCase()))
            .join(' ')
        : undefined;
    this.document = {
      ...written,
      rules: source.document.rules,
      notModelled: source.document.notModelled,
      centres: written.centres.map((centre) => ({ ...centre, id: place(centre.id) })),
      units: written.units.map((unit) => ({ ...unit, at: place(unit.at) })),
      borders: prepared.map.borders.map(({ attributes, conditions }) =>
        this.renamed.size > 0
          ? {
              ...attributes,
              from: places(conditions.from.join(' ')),
              openToOwnerOf: places(conditions.openToOwnerOf.join(' ')),
            }
          : attributes,
      ),
      provinces: written.provinces.map((province) => {
        // Past four, coasts have to share a point of the compass.
        const berths = new Map<Coast | null, string[]>();
        for (const { coast, to } of province.fleet) {
          const point = coast && (place(`${province.id}/${coast}`).split('/')[1] ?? coast);
          berths.set(point, [...(berths.get(point) ?? []), ...to.map(place)]);
        }
        return {
          ...province,
          id: place(province.id),
          army: province.army?.map(place) ?? null,
          fleet: [...berths].map(([coast, to]) => ({ coast, to })),
        };
      }),
    };
    this.variant = variantOf(this.document);
  }

  readonly place = (location: string): string => this.renamed.get(location) ?? location;

  /** Its first map, if that can be read, and its ids are those of the file. */
  drawingAsItIs(): { drawing: MapDrawing; images: readonly InputFile[] } | null {
    const [map] = this.source.maps;
    const drawing = map && this.renamed.size === 0 && orNull(map.read);
    return drawing ? { drawing, images: map.images() } : null;
  }

  /** A shape and a place for every province, from its first map or else its graph, with units of this width. */
  layout(unitSize: number, keepsArt = false): MapLayout {
    const [first] = this.source.maps;
    // A traced map and the image that it came from are one map.
    const others = this.source.maps.filter((map) => map !== first && !map.pending);
    const drawing = first && orNull(first.read);
    const { map } = this.variant;
    const usable = drawing && drawing.anchors.size >= map.provinces.length / 2 ? drawing : null;
    if (!usable)
      this.losses.push(
        `${first ? 'Its map cannot be used' : 'It has no map'}, so a graph of its links is drawn.`,
      );
    else if (!keepsArt && (!first?.asDocument || first.asDocument().svg !== undefined))
      this.losses.push('The map is drawn afresh from its outlines, without its artwork.');
    if (others.length > 0)
      this.losses.push(
        `Only its first map is written, and not ${listOf(others.map(({ title }) => `"${title}"`))}.`,
      );
    const colourOf = powerColours(this.variant, usable);
    return {
      ...completeLayout(map, usable, this.place, unitSize),
      powerColours: new Map(this.variant.powers.map(({ name }) => [name, hexColour(colourOf(name))])),
    };
  }

  /** The pairs of places between which a unit can go both ways, as `from to`. */
  twoWayLinks(unit: MapLink['unit']): Set<string> {
    const links = linksOf(this.variant, unit);
    return new Set([...links].filter((link) => links.has(link.split(' ').reverse().join(' '))));
  }

  /** The files, and all that differs when they are read again. */
  written(files: readonly InputFile[], readAgain: OpenPack, format: string): WrittenVariant {
    const [entry] = readAgain.variants;
    const fault = readAgain.broken[0]?.error ?? (entry && refusalOf(entry));
    if (fault || !entry) throw fault ?? new RangeError('The export holds no variant.');
    const { extras } = this.source;
    return {
      files,
      losses: [
        ...differences(this, entry),
        ...this.losses,
        ...(extras && extras.format !== format ? extras.lost : []),
      ],
    };
  }
}

/** Letters and digits of ASCII, with something between the words. */
export function slugOf(name: string, between: string): string {
  return name
    .split(/[\s_/-]+/)
    .map((word) => squash(word).replace(/[^a-z\d]/g, ''))
    .filter(Boolean)
    .join(between)
    .slice(0, 60);
}

/** The start, for a program whose years all have a spring and a fall. */
export function usualStartOf(variant: Variant): Phase {
  const { start } = variant;
  const [first] = calendarOf(variant).phases;
  return {
    ...start,
    season: start.phase !== 'adjustment' && start.season === first.season ? 'spring' : 'fall',
  };
}
