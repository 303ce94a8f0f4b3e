import type { PortKind, Terrain } from '../board.ts';
import type { OwnedKind } from '../pieces.ts';

export const COMPARISONS = ['at least', 'at most', 'exactly'] as const;
export const OWNERS = ['any', 'own', 'opposing'] as const;
/** A home island is one on which the player has a building. */
export const ISLANDS = ['largest', 'smaller', 'home', 'foreign'] as const;

export interface Amount {
  readonly compare: (typeof COMPARISONS)[number];
  readonly value: number;
}

export type Test =
  | (Amount & { readonly kind: 'distance'; readonly owner: (typeof OWNERS)[number] })
  | (Amount & { readonly kind: 'terrain'; readonly terrains: readonly Terrain[] })
  | (Amount & { readonly kind: 'pips' })
  | (Amount & { readonly kind: 'pieces'; readonly piece: OwnedKind })
  | { readonly kind: 'coast' }
  | { readonly kind: 'port'; readonly ports: readonly PortKind[] }
  | { readonly kind: 'token'; readonly tokens: readonly number[] }
  | { readonly kind: 'island'; readonly island: (typeof ISLANDS)[number] };

/** `not` holds when none of its parts does. */
export interface Group {
  readonly kind: 'all' | 'any' | 'not';
  readonly of: readonly Condition[];
}

/** Something that is true or false of a spot. It is data, and is never run as text. */
export type Condition = Test | Group;

export function isGroup(condition: Condition): condition is Group {
  return 'of' in condition;
}
