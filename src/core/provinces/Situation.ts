import type { RuleEngine } from '../logic/RuleEngine.ts';
import type { Border } from './Border.ts';
import { carriersAmong, ConvoyNetwork } from './ConvoyNetwork.ts';
import { leewayOf, type Leeway } from './leeway.ts';
import type { Unit } from './order.ts';
import type { Phase } from './phase.ts';
import type { Piece } from './piece.ts';
import type { Province, ProvinceMap } from './ProvinceMap.ts';
import type { Position, Power, Variant } from './variant.ts';
import { variantUnder } from './variantUnder.ts';

const allBorders = ({ borders }: Province): readonly Border[] => borders;

/** A position in a phase under some rules, with what every question about it needs worked out once. */
export class Situation {
  readonly variant: Variant;
  readonly map: ProvinceMap;
  readonly engine: RuleEngine;
  readonly phase: Phase;
  readonly position: Position;
  /** In the order of `position.units`. */
  readonly pieces: readonly Piece[];
  /** In the order of `position.dislodged`. */
  readonly dislodged: readonly Piece[];
  /** The powers that nobody plays. */
  readonly idlePowers: readonly Power[];
  /** The borders of a province that are asked. A survey of one border narrows them, since each answers for itself. */
  bordersOf: (province: Province) => readonly Border[] = allBorders;
  private readonly standing: (Piece | undefined)[];
  private network: ConvoyNetwork | null = null;
  private knownLeeway: Leeway | null = null;

  /** The phase and the position default to the start, as the engine's rule sets lay it out. */
  constructor(given: Variant, engine: RuleEngine, when?: Phase, board?: Position) {
    const variant = variantUnder(given, engine);
    const position = board ?? variant.position;
    this.variant = variant;
    this.map = variant.map;
    this.engine = engine;
    this.phase = when ?? variant.start;
    this.position = position;
    this.pieces = position.units.map((unit) => this.pieceFor(unit));
    this.dislodged = position.dislodged.map((unit) => this.pieceFor(unit));
    this.idlePowers = variant.powers.filter(({ active }) => !active);
    this.standing = this.pieces.length > 0 ? this.map.table() : [];
    for (const piece of this.pieces) this.standing[piece.province.index] = piece;
  }

  pieceAt(province: Province): Piece | undefined {
    return this.standing[province.index];
  }

  dislodgedAt(province: Province): Piece | undefined {
    return this.dislodged.find((piece) => piece.province === province);
  }

  /** The province that a dislodged piece was attacked from. */
  attackerOrigin(piece: Piece): string | null {
    return this.position.dislodged[this.dislodged.indexOf(piece)]?.attackedFrom ?? null;
  }

  ownerOf(centre: string): string | null {
    return Object.hasOwn(this.position.owners, centre) ? (this.position.owners[centre] ?? null) : null;
  }

  /** The chains that the fleets on the board could form. */
  get convoys(): ConvoyNetwork {
    return (this.network ??= new ConvoyNetwork(this, carriersAmong(this, this.pieces)));
  }

  /** How far the search for candidates must look under these rules. */
  get leeway(): Leeway {
    return (this.knownLeeway ??= leewayOf(this.engine));
  }

  /** A new piece, which is not on the board. The rules take a supposed one as if it were. */
  pieceFor({ power, type, at }: Unit, supposed = false): Piece {
    const location = this.map.location(at);
    return { power, type, at, location, province: location.province, supposed };
  }

  with(changes: { phase?: Phase; position?: Position; engine?: RuleEngine }): Situation {
    const { engine = this.engine, phase = this.phase, position = this.position } = changes;
    return new Situation(this.variant, engine, phase, position);
  }

  /** The same in a phase, with only some of the borders asked. */
  asking(phase: Phase, bordersOf: Situation['bordersOf']): Situation {
    return Object.assign(this.with({ phase }), { bordersOf });
  }

  /** The same, but with a standing piece dislodged: for asking where it could retreat. */
  withDislodged(piece: Piece, attackedFrom: string | null): Situation {
    const { power, type, at } = piece;
    const units = this.position.units.filter((unit) => unit.at !== at);
    const dislodged = [{ power, type, at, attackedFrom }];
    return this.with({ position: { ...this.position, units, dislodged } });
  }
}
