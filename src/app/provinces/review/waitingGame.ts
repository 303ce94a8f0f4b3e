import type { InputFile } from '../../../formats/files.ts';

/** A game whose variant was not open. It is tried again with the next pack. */
export const waiting: { game: InputFile | null } = { game: null };
