import { type UnitType, provinceIdOf } from '../../../core/provinces/order.ts';
import { listOf } from '../../../core/words.ts';
import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { splitLines, decodeText } from '../../text.ts';
import { nearest } from '../foreign/editsFile.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { fileNamed } from './findMaps.ts';

const TERRAINS = ['WATER', 'LAND', 'COAST', 'PORT', 'SHUT'];

/** Directives of other judges, which the Python package does not read either. */
const UNREAD =
  /^(FLOW|FACTORY|FACTORIES|PARTISANS?|RESERVES|MILITIA|ROTATE|CONTROL|DIRECTIVES?|LEAGUE|HIDDEN|FLAG|TEXTONLY)$/;

export interface Site {
  readonly terrain: string;
  /** In their letter case, which says who may pass. */
  readonly abuts: string[];
  readonly at: SourceLine;
}

export interface Nation {
  adjective: string | null;
  homes: string[];
  /** Null while it owns just its homes. */
  owns: string[] | null;
  /** INHABITS or HOMES has given its homes, and the next line that names it gives them afresh. */
  inhabits: boolean;
  dummy: boolean;
  readonly at: SourceLine;
}

const upper = (words: readonly string[]): string[] => words.map((word) => word.toUpperCase());
const powerKey = (word: string): string => word.toUpperCase().replace(/[.:+,-]/g, '');

/** The state that a map's lines build up, each changing what came before. Places are in capitals. */
export class MapScript {
  readonly sites = new Map<string, Site>();
  readonly names = new Map<string, { name: string; aliases: string[] }>();
  readonly nations = new Map<string, Nation>();
  /** Every place that was ever a centre stays one. */
  readonly centres = new Map<string, SourceLine>();
  readonly units = new Map<string, { power: string; type: UnitType; place: string; at: SourceLine }>();
  readonly rules = new Map<string, SourceLine>();
  readonly unread: { word: string; at: SourceLine }[] = [];
  victory: number[] = [];
  begin: { words: string[]; at: SourceLine } | null = null;
  /** The first one, and those that it is built on. */
  readonly used: InputFile[] = [];
  private power: string | null = null;
  private readonly files: readonly InputFile[];

  constructor(main: InputFile, files: readonly InputFile[]) {
    this.files = files;
    this.load(main, 0);
  }

  private load(file: InputFile, depth: number): void {
    this.used.push(file);
    this.power = null;
    splitLines(decodeText(file.bytes, file.path).text).forEach((text, index) => {
      const [first, ...rest] = text.trim().split(/\s+/);
      const at = { file: file.path, line: index + 1 };
      if (!first || first.startsWith('#')) return;
      if (/^(MAP|USES?)$/i.test(first))
        for (const name of rest) this.include(fileNamed(name), file, at, depth);
      else if (text.includes('=') && !/^(RULES?|BEGIN|VICTORY)$/i.test(first)) this.name(text, at);
      else this.obey(first.toUpperCase(), rest, at);
    });
  }

  private include(name: string, from: InputFile, at: SourceLine, depth: number): void {
    const file = nearest(this.files, name, from);
    if (!file)
      throw new InputError(
        at,
        `This map is built on ${name}, which is absent. Add that file, and open them together.`,
      );
    if (this.used.includes(file)) throw new InputError(at, `${name} is included twice, or includes itself.`);
    if (depth >= LIMITS.nesting)
      throw new InputError(at, `Maps are included more than ${LIMITS.nesting} deep, which is the limit.`);
    const { power } = this;
    this.load(file, depth + 1);
    this.power = power;
  }

  private name(text: string, at: SourceLine): void {
    const [name = '', short = ''] = text.split('=').map((part) => part.trim());
    const [id, ...aliases] = short.split(/\s+/);
    if (!id || !name) throw new InputError(at, 'A name is given as: Full Name = abc');
    if (name.includes('->'))
      throw new InputError(
        at,
        'Renaming with "->" is not read. Give the place its new name, and DROP the old.',
      );
    this.names.set(id.toUpperCase(), { name, aliases: aliases.filter((alias) => !alias.endsWith('?')) });
  }

  private obey(word: string, rest: string[], at: SourceLine): void {
    if (word === 'VICTORY') {
      this.victory = rest.map(Number);
      if (!this.victory.every((count) => Number.isInteger(count) && count > 0))
        throw new InputError(at, 'VICTORY takes whole numbers of centres.');
    } else if (word === 'BEGIN') this.begin = { words: rest, at };
    else if (/^RULES?$/.test(word)) for (const rule of upper(rest)) this.rules.set(rule, at);
    else if (/^(OWNS|CENTERS|INHABITS|HOMES?|UNITS|A|F)$/.test(word)) this.equip(word, upper(rest), at);
    else if (/^DUMM(Y|IES)$/.test(word))
      for (const [, nation] of this.chosen(word, rest, at)) nation.dummy = true;
    else if (word === 'UNPLAYED') this.unplay(this.chosen(word, rest, at).map(([power]) => power));
    else if (word === 'DROP') upper(rest).forEach((place) => this.drop(place));
    else if (rest.length > 0 && (word === 'AMEND' || TERRAINS.includes(word))) this.site(word, rest, at);
    else if (UNREAD.test(word)) this.unread.push({ word, at });
    else this.introduce(powerKey(word), rest, at);
  }

  private equip(word: string, places: string[], at: SourceLine): void {
    const { power } = this;
    const nation = this.nations.get(power ?? '');
    if (!power || !nation) throw new InputError(at, `"${word}" must follow the line that names its power.`);
    const [place] = places;
    if (word === 'UNITS') this.removeUnits(power);
    else if (word.length === 1) {
      if (!place || places.length > 1)
        throw new InputError(at, `A unit is written with one place, as in: ${word} PAR`);
      this.units.set(provinceIdOf(place), { power, type: word === 'A' ? 'army' : 'fleet', place, at });
    } else if (word === 'OWNS' || word === 'CENTERS') {
      nation.owns = [...(word === 'OWNS' ? (nation.owns ?? []) : []), ...places];
      for (const centre of places) this.centres.set(centre, at);
    } else {
      this.addHomes(nation, places, word !== 'INHABITS' || !nation.inhabits, at);
      nation.inhabits = true;
    }
  }

  private addHomes(nation: Nation | undefined, places: string[], afresh: boolean, at: SourceLine): void {
    if (nation && afresh) nation.homes = [];
    for (const word of places) {
      const place = word.replace(/^-+/, '');
      if (nation)
        nation.homes = [...nation.homes.filter((home) => home !== place), ...(place === word ? [place] : [])];
      if (nation || place === word) this.centres.set(place, at);
      else this.centres.delete(place);
    }
  }

  private introduce(power: string, rest: string[], at: SourceLine): void {
    if (rest.some((word) => word.toUpperCase() === 'ABUTS'))
      throw new InputError(at, `"${power}" is no terrain. Use ${listOf(TERRAINS, 'or')}.`);
    if (!/\p{L}/u.test(power) || rest[0] === '->')
      throw new InputError(at, 'This line is neither a directive, a name, a place nor a power.');
    this.power = /^(UNOWNED|NEUTRAL)$/.test(power) ? null : power;
    if (this.power && !this.nations.has(power))
      this.nations.set(power, { adjective: null, homes: [], owns: null, inhabits: false, dummy: false, at });
    const nation = this.nations.get(this.power ?? '');
    const adjective = /^\(([^:)]*)/.exec(rest[0] ?? '')?.[1];
    if (nation && adjective) nation.adjective = adjective;
    this.addHomes(nation, upper(rest.slice(adjective === undefined ? 0 : 1)), nation?.inhabits ?? false, at);
    if (nation) nation.inhabits = false;
  }

  /** The current power, some by name, ALL, or ALL EXCEPT some. */
  private chosen(word: string, rest: string[], at: SourceLine): [string, Nation][] {
    const all = rest[0]?.toUpperCase() === 'ALL';
    const named = rest.length === 0 ? [this.power ?? ''] : rest.slice(all ? 2 : 0).map(powerKey);
    const unknown = named.find((power) => !this.nations.has(power));
    if (unknown !== undefined)
      throw new InputError(
        at,
        unknown ? `There is no power "${unknown}".` : `${word} needs the name of a power.`,
      );
    if (rest.length > 0) this.power = null;
    return [...this.nations].filter(([power]) => named.includes(power) !== all);
  }

  private unplay(powers: string[]): void {
    for (const power of powers) {
      this.nations.delete(power);
      this.removeUnits(power);
    }
    this.power = null;
  }

  private removeUnits(power: string): void {
    for (const [id, unit] of this.units) if (unit.power === power) this.units.delete(id);
  }

  private drop(start: string): void {
    const stays = (place: string): boolean => !place.toUpperCase().startsWith(start);
    for (const table of [this.sites, this.names, this.centres, this.units])
      for (const place of table.keys()) if (!stays(place)) table.delete(place);
    for (const { abuts } of this.sites.values()) abuts.splice(0, Infinity, ...abuts.filter(stays));
  }

  private site(word: string, [place = '', abuts, ...changes]: string[], at: SourceLine): void {
    const id = place.toUpperCase();
    const before = this.sites.get(id);
    if (abuts && abuts.toUpperCase() !== 'ABUTS')
      throw new InputError(at, `The word ABUTS must follow ${place}.`);
    if (word === 'AMEND' && !before) throw new InputError(at, `There is no place ${place} to amend.`);
    // A province with coasts is written in small letters, so capitals take its coasts away.
    if (before && place === id && !id.includes('/')) this.drop(`${id}/`);
    let list = word === 'AMEND' || !abuts ? (before?.abuts ?? []) : [];
    for (const change of changes)
      if (change.startsWith('-'))
        list = list.filter((next) => !next.toUpperCase().startsWith(change.slice(1).toUpperCase()));
      else list.push(change);
    this.sites.set(id, { terrain: word === 'AMEND' ? (before?.terrain ?? word) : word, abuts: list, at });
  }
}
