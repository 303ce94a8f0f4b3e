import type { PowerReach } from './balance.ts';
import { calendarOf, stepPhase } from './phase.ts';
import type { Variant } from './variant.ts';

/** How a power's start looks. */
export interface Prospects {
  readonly power: string;
  /** The neutral centres that it can reach before the first builds, and no other power can. */
  readonly alone: readonly string[];
  readonly contested: readonly { readonly id: string; readonly rivals: readonly string[] }[];
  /** The powers that can be in one of its homes within a move after those builds, or else the nearest. Soonest first. */
  readonly neighbours: readonly { readonly power: string; readonly moves: number }[];
}

/** The movements before the first builds that follow any. */
export function firstYearMoves(variant: Variant): number {
  let moves = 0;
  for (
    let phase = variant.start;
    moves === 0 || phase.phase !== 'adjustment';
    phase = stepPhase(phase, 1, variant)
  ) {
    if (phase.phase === 'movement') moves++;
    if (moves >= calendarOf(variant).phases.length) break;
  }
  return moves;
}

export function prospectsOf(variant: Variant, reaches: readonly PowerReach[]): Prospects[] {
  const most = firstYearMoves(variant);
  const neutrals = [...variant.centres.keys()].filter((id) => !Object.hasOwn(variant.position.owners, id));
  const takers = new Map(
    neutrals.map((id) => [
      id,
      reaches.flatMap(({ power, turns }) => ((turns.get(id) ?? Infinity) <= most ? power : [])),
    ]),
  );
  return reaches.map(({ power }) => {
    const within = [...takers]
      .filter(([, powers]) => powers.includes(power))
      .map(([id, powers]) => ({ id, rivals: powers.filter((other) => other !== power) }));
    const homes = [...variant.centres].flatMap(([id, home]) => (home === power ? id : []));
    const others = reaches
      .map(({ power: other, turns }) => ({
        power: other,
        moves: Math.min(...homes.map((id) => turns.get(id) ?? Infinity)),
      }))
      .filter((other) => other.power !== power && other.moves < Infinity)
      .toSorted((a, b) => a.moves - b.moves);
    return {
      power,
      alone: within.flatMap(({ id, rivals }) => (rivals.length === 0 ? id : [])),
      contested: within.filter(({ rivals }) => rivals.length > 0),
      neighbours: others.filter(({ moves }) => moves <= Math.max(most + 1, others[0]?.moves ?? 0)),
    };
  });
}
