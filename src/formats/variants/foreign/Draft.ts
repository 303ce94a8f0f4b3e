import type { ProvinceDocument, CentreDocument, VariantDocument } from '../../../core/provinces/document.ts';
import type { MapLink } from '../../../core/provinces/mapLinks.ts';
import { type Unit, provinceIdOf } from '../../../core/provinces/order.ts';
import { PLAIN_RULES } from '../../../core/provinces/rules/ruleSets.ts';
import type { Coast } from '../../../core/provinces/spelling.ts';
import type { Power } from '../../../core/provinces/variant.ts';
import { counted } from '../../../core/words.ts';
import { baseName } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import type { Severity } from '../../problem.ts';
import type { ReadingFault, SourceLine, Subject } from '../VariantFormat.ts';

export type Ground = 'land' | 'shore' | 'sea' | 'impassable';

type Names = Pick<ProvinceDocument, 'id' | 'name' | 'spelt'> &
  Partial<Pick<ProvinceDocument, 'aliases' | 'convoyableCoast'>>;

interface Place {
  readonly names: Names;
  readonly ground: Ground;
  /** How each is spelt, by its name. */
  readonly coasts: Map<Coast, string | undefined>;
}

/** A variant as a reader gathers it, with the line that each part came from. */
export class Draft {
  readonly problems: ReadingFault[] = [];
  readonly powers: Power[] = [];
  readonly notModelled = new Set<string>();
  private readonly places = new Map<string, Place>();
  private readonly links = new Map<string, Set<string>>();
  private readonly centres = new Map<string, CentreDocument>();
  private readonly units = new Map<string, Unit>();
  /** Finding a line can be slow, so each waits until it is asked for. */
  private readonly lines = new Map<string, () => SourceLine>();
  private readonly head: SourceLine;

  constructor(head: SourceLine) {
    this.head = head;
  }

  report(
    severity: Severity,
    code: string,
    at: SourceLine,
    message: string,
    provinces: readonly string[] = [],
  ): void {
    const { file, line } = at;
    this.problems.push({ severity, code, file, line, message, provinces, blocking: false });
  }

  /** With this fault the answers would be wrong. */
  refuse(code: string, { file, line }: SourceLine, message: string): void {
    this.problems.push({ severity: 'error', code, file, line, message, provinces: [], blocking: true });
  }

  addProvince(names: Names, ground: Ground, at: () => SourceLine): void {
    if (this.places.size >= LIMITS.provinces)
      throw new InputError(
        at(),
        `There are more than ${counted(LIMITS.provinces, 'province')}, which is the limit.`,
      );
    this.places.set(names.id, { names, ground, coasts: new Map() });
    this.lines.set(`province ${names.id}`, at);
  }

  addCoast(id: string, coast: Coast, spelt?: string): void {
    this.places.get(id)?.coasts.set(coast, spelt);
  }

  has(location: string): boolean {
    const [id = '', coast] = location.split('/');
    return coast === undefined ? this.places.has(id) : (this.places.get(id)?.coasts.has(coast) ?? false);
  }

  /** Whether the location is one that such a unit's links can begin or end in. */
  holds(unit: MapLink['unit'], location: string): boolean {
    const place = this.places.get(provinceIdOf(location));
    if (!place || place.ground === 'impassable') return false;
    if (location.includes('/')) return unit === 'fleet';
    return unit === 'army' ? place.ground !== 'sea' : place.ground !== 'land' && place.coasts.size === 0;
  }

  /** Adds one direction, unless no such unit could use it. */
  link(unit: MapLink['unit'], from: string, to: string, at: () => SourceLine): boolean {
    if (!this.holds(unit, from) || !this.holds(unit, to)) return false;
    const key = `${unit} ${this.idOf(from)}`;
    this.links.set(key, (this.links.get(key) ?? new Set<string>()).add(this.idOf(to)));
    if (!this.lines.has(key)) this.lines.set(key, at);
    return true;
  }

  /** The provinces that some unit can step to. */
  neighboursOf(id: string): string[] {
    const places = [id, ...[...(this.places.get(id)?.coasts.keys() ?? [])].map((coast) => `${id}/${coast}`)];
    const lists = [`army ${id}`, ...places.map((place) => `fleet ${place}`)].flatMap((key) => [
      ...(this.links.get(key) ?? []),
    ]);
    return [...new Set(lists.map(provinceIdOf))];
  }

  nameOf(location: string): string {
    return this.places.get(provinceIdOf(location))?.names.name ?? location;
  }

  addCentre(centre: CentreDocument): void {
    this.centres.set(centre.id, centre);
  }

  addUnit({ power, type, at: given }: Unit, line: () => SourceLine): void {
    const id = provinceIdOf(given);
    const at = type === 'army' ? id : this.idOf(given);
    if (this.units.has(id))
      this.report('error', 'setup/two-units', line(), `Two units start in ${this.nameOf(id)}. Remove one.`, [
        id,
      ]);
    this.units.set(id, { power, type, at });
    this.lines.set(`unit ${at}`, line);
  }

  /** A coast has a name only where its province has several. */
  idOf(location: string): string {
    return this.places.get(provinceIdOf(location))?.coasts.size === 1 ? provinceIdOf(location) : location;
  }

  readonly locate = (subject: Subject): SourceLine => {
    const keys =
      subject.kind === 'links'
        ? [`${subject.unit} ${subject.from}`, `province ${provinceIdOf(subject.from)}`]
        : 'id' in subject
          ? [`province ${provinceIdOf(subject.id)}`]
          : [subject.kind === 'unit' ? `unit ${subject.at}` : ''];
    const { file, line } = keys.map((key) => this.lines.get(key)).find(Boolean)?.() ?? this.head;
    return { file, line };
  };

  document(settings: Pick<VariantDocument, 'name' | 'start'> & Partial<VariantDocument>): VariantDocument {
    if (this.places.size === 0) throw new InputError(this.head, 'This variant has no province.');
    if (this.powers.length === 0) throw new InputError(this.head, 'This variant has no power.');
    return {
      aliases: [],
      description: '',
      powers: this.powers,
      builds: 'home-only',
      wings: false,
      victory: { centres: null, yearsWithoutCapture: null, gameLength: null },
      rules: PLAIN_RULES,
      notModelled: [...this.notModelled],
      ...settings,
      centres: [...this.centres.values()],
      units: [...this.units.values()],
      borders: [],
      provinces: [...this.places.values()].map((place) => this.provinceOf(place)),
    };
  }

  private provinceOf({ names, ground, coasts }: Place): ProvinceDocument {
    const from = (unit: MapLink['unit'], place: string): string[] => [
      ...(this.links.get(`${unit} ${place}`) ?? []),
    ];
    const plain =
      ground === 'shore' || ground === 'sea' ? [{ coast: null, to: from('fleet', names.id) }] : [];
    const named = [...coasts].map(([coast, spelt]) => ({
      coast: coasts.size > 1 ? coast : null,
      spelt,
      to: from('fleet', this.idOf(`${names.id}/${coast}`)),
    }));
    return {
      aliases: [],
      convoyableCoast: false,
      ...names,
      spelt: names.spelt === names.name ? undefined : names.spelt,
      impassable: ground === 'impassable',
      borders: [],
      army: ground === 'sea' ? null : from('army', names.id),
      fleet: named.length > 0 ? named : plain,
    };
  }
}

/** A power of which only the name is known. */
export function powerNamed(name: string, active = true): Power {
  return {
    name,
    adjective: ADJECTIVES.get(name.toLowerCase()) ?? (active ? name : 'neutral'),
    aliases: [],
    active,
  };
}

const ADJECTIVES = new Map(
  Object.entries({
    austria: 'Austrian',
    britain: 'British',
    burgundy: 'Burgundian',
    china: 'Chinese',
    egypt: 'Egyptian',
    england: 'English',
    france: 'French',
    germany: 'German',
    greece: 'Greek',
    italy: 'Italian',
    japan: 'Japanese',
    persia: 'Persian',
    poland: 'Polish',
    portugal: 'Portuguese',
    prussia: 'Prussian',
    rome: 'Roman',
    russia: 'Russian',
    spain: 'Spanish',
    sweden: 'Swedish',
    turkey: 'Turkish',
  }),
);

/** "install.php, line 12", for a sentence that travels without its files. */
export function cite({ file, line }: SourceLine): string {
  return `${baseName(file)}, line ${line}`;
}
