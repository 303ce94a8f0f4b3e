import { testsIn, type Amount, type Compound } from '../../logic/conditions.ts';
import type { PortKind, Terrain } from '../board.ts';
import type { OwnedKind } from '../pieces.ts';

export const OWNERS = ['any', 'own', 'opposing'] as const;
/** A home island is one on which the player has a building. */
export const ISLANDS = ['largest', 'smaller', 'home', 'foreign'] as const;

/** `beside` is any player with a building at the spot. */
export const SCORERS = ['own', 'opposing', 'beside', 'opposing beside'] as const;

export type Test =
  | (Amount & { readonly kind: 'distance'; readonly owner: (typeof OWNERS)[number] })
  | (Amount & { readonly kind: 'terrain'; readonly terrains: readonly Terrain[] })
  | (Amount & { readonly kind: 'pips' })
  | (Amount & { readonly kind: 'pieces'; readonly piece: OwnedKind })
  | (Amount & { readonly kind: 'opposingPieces'; readonly piece: OwnedKind })
  | (Amount & {
      readonly kind: 'beside';
      readonly owner: (typeof OWNERS)[number];
      readonly pieces: readonly OwnedKind[];
    })
  | (Amount & { readonly kind: 'score'; readonly whose: (typeof SCORERS)[number] })
  | { readonly kind: 'region'; readonly region: string }
  | { readonly kind: 'coast' }
  | { readonly kind: 'port'; readonly ports: readonly PortKind[] }
  | { readonly kind: 'token'; readonly tokens: readonly number[] }
  | { readonly kind: 'island'; readonly island: (typeof ISLANDS)[number] };

/** Something that is true or false of a spot. */
export type Condition = Compound<Test>;

const ABOUT_GROUND: readonly Test['kind'][] = ['terrain', 'pips', 'coast', 'port', 'token', 'region'];

export function dependsOnPieces(condition: Condition): boolean {
  return testsIn<Test>(condition).some(({ kind }) => !ABOUT_GROUND.includes(kind));
}
