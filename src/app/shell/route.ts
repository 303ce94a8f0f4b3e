import { useSyncExternalStore } from 'react';

export type BoardKind = 'provinces' | 'hexes';

export function currentBoard(): BoardKind {
  return location.hash.startsWith('#/hexes') ? 'hexes' : 'provinces';
}

export function showBoard(board: BoardKind): void {
  if (board !== currentBoard()) location.hash = `#/${board}`;
}

function onAddressChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export function useBoard(): BoardKind {
  return useSyncExternalStore(onAddressChange, currentBoard);
}
