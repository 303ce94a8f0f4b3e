import { create } from 'zustand';

/** A link that needs a pack which the reader lacks. */
export interface Waiting {
  readonly message: string;
  /** Another pack here has a variant of that name. */
  readonly hasOtherVersion: boolean;
  readonly retry: (anyVersion: boolean) => Promise<void>;
}

export const useWaiting = create<Waiting | null>(() => null);
