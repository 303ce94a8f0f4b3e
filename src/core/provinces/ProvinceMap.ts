import type { Border } from './Border.ts';
import { provinceIdOf, UNIT_TYPES, type UnitType } from './order.ts';
import { ProvinceSet } from './ProvinceSet.ts';
import type { Coast } from './spelling.ts';

/** A province as its file declares it, with every reference already turned into a location id. */
export interface ProvinceDefinition {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** Its name exactly as its source writes it, where that differs. A coast may have one too. */
  readonly spelt?: string;
  readonly impassable: boolean;
  readonly convoyableCoast: boolean;
  readonly borders: readonly Border[];
  /** Where armies may go. Null at sea. */
  readonly army: readonly string[] | null;
  /** Where fleets may go, from each place that one can stand in. */
  readonly fleet: readonly {
    readonly coast: Coast | null;
    readonly spelt?: string;
    readonly to: readonly string[];
  }[];
}

export interface Province extends Omit<ProvinceDefinition, 'army' | 'fleet' | 'spelt'> {
  readonly index: number;
  readonly kind: 'inland' | 'coastal' | 'sea';
  /** The province as a whole, where an army or a wing stands. */
  readonly location: Location;
  /** Where a fleet can stand: nowhere, in `location`, or on each named coast. */
  readonly berths: readonly Location[];
  /** Every province that some unit could step to from here. */
  readonly neighbours: readonly Province[];
}

export interface Location {
  readonly id: string;
  readonly province: Province;
  readonly coast: Coast | null;
  /** Where a unit of each type can step from here: real places, and never this province. */
  readonly exits: Readonly<Record<UnitType, readonly Location[]>>;
  /** The provinces that it reaches into. A link to a coast that does not exist gives no exit, but counts here. */
  readonly touching: Readonly<Record<UnitType, ProvinceSet<Province>>>;
}

const NOWHERE = new ProvinceSet<Province>([]);

type Draft<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** The graph of a board. Links are one-way, as in the files. */
export class ProvinceMap {
  readonly definitions: readonly ProvinceDefinition[];
  readonly provinces: readonly Province[];
  /** Every border that is defined, used or not. */
  readonly borders: readonly Border[];
  private readonly blank: readonly undefined[];
  /** Not a Map: every order looks places up, and this is the quicker. */
  private readonly byId: Record<string, Location | undefined> = Object.create(null);

  constructor(definitions: readonly ProvinceDefinition[], borders: readonly Border[]) {
    this.definitions = definitions;
    this.borders = borders;
    this.blank = definitions.map(() => undefined);
    this.provinces = definitions.map((definition, index) => this.addProvince(definition, index));
    for (const definition of definitions) this.link(definition);
  }

  find(id: string): Location | undefined {
    return this.byId[id];
  }

  location(id: string): Location {
    const found = this.byId[id];
    if (!found) throw new RangeError(`There is no location "${id}" on this map.`);
    return found;
  }

  /** Takes a province's id, or one of its coasts'. */
  province(id: string): Province {
    return this.location(id).province;
  }

  /** An empty slot for each province, by its index. */
  table<Value>(): (Value | undefined)[] {
    return this.blank.slice();
  }

  private addProvince(definition: ProvinceDefinition, index: number): Province {
    const { id, name, aliases, impassable, convoyableCoast, borders, army, fleet } = definition;
    const kind = army === null ? 'sea' : fleet.length > 0 ? 'coastal' : 'inland';
    // A province and its locations refer to each other, so `location` is filled in below.
    // The fields are spelt out: a spread gives each province its own hidden class, which slows every rule.
    const province = {
      id,
      name,
      aliases,
      impassable,
      convoyableCoast,
      borders,
      index,
      kind,
      location: null,
      berths: [],
      neighbours: [],
    } as unknown as Draft<Province>;
    const place = (coast: Coast | null): Location => {
      const location = {
        id: coast ? `${id}/${coast}` : id,
        province,
        coast,
        exits: { army: [], fleet: [], wing: [] },
        touching: { army: NOWHERE, fleet: NOWHERE, wing: NOWHERE },
      };
      this.byId[location.id] = location;
      return location;
    };
    province.location = place(null);
    province.berths = fleet.map(({ coast }) => (coast ? place(coast) : province.location));
    return province;
  }

  private link({ id, army, fleet }: ProvinceDefinition): void {
    const province = this.province(id) as Draft<Province>;
    const connect = (from: Location, type: UnitType, ids: readonly string[]): void => {
      const exits = [...new Set(ids)].flatMap((to) => this.find(to) ?? []);
      (from.exits as Draft<Location['exits']>)[type] = exits.filter(
        (to) => to.province !== province && placesFor(to.province, type).includes(to),
      );
      const named = [...new Set(ids.map(provinceIdOf))].flatMap((to) => this.find(to)?.province ?? []);
      const touched = named.filter((to) => to !== province && placesFor(to, type).length > 0);
      (from.touching as Draft<Location['touching']>)[type] = new ProvinceSet(touched);
    };
    connect(province.location, 'army', (army ?? []).map(provinceIdOf));
    for (const { coast, to } of fleet) connect(this.location(coast ? `${id}/${coast}` : id), 'fleet', to);
    connect(province.location, 'wing', [...(army ?? []), ...fleet.flatMap(({ to }) => to)].map(provinceIdOf));
    province.neighbours = province.location.touching.wing.all;
  }
}

/** Where in a province a unit of this type can stand. */
export function placesFor(province: Province, type: UnitType): readonly Location[] {
  if (type === 'fleet') return province.berths;
  return type === 'army' && province.kind === 'sea' ? [] : [province.location];
}

/** Every way to stand in a province. */
export function standingsIn(province: Province): { type: UnitType; location: Location }[] {
  return UNIT_TYPES.flatMap((type) => placesFor(province, type).map((location) => ({ type, location })));
}
