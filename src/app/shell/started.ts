import { create } from 'zustand';

/** True once saved work is back and the address has been followed. */
export const useStarted = create<boolean>(() => false);

export const whenStarted = new Promise<void>((resolve) => useStarted.subscribe(() => resolve()));
