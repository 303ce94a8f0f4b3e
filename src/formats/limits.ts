const MB = 1024 * 1024;

/** Far above real use. Input past a limit is refused before the work is done. See docs/formats.md. */
export const LIMITS = {
  fileBytes: 32 * MB,
  unpackedBytes: 128 * MB,
  /** Room for the largest pack, in either way of writing its files. */
  workFileBytes: 260 * MB,
  entries: 5000,
  nesting: 100,
  entityCharacters: 4 * MB,
  provinces: 10_000,
  hexes: 20_000,
  regions: 100,
  cases: 20_000,
  orderLines: 5000,
  turns: 5000,
  gameBytes: 16 * MB,
  gameLines: 100_000,
  unreadLines: 500,
  hexCoordinate: 1000,
  outlinePoints: 2_000_000,
  mapImages: 200,
  imagePixels: 25_000_000,
  phpBytes: 2 * MB,
  copiedElements: 50_000,
  linkCharacters: 32_000,
  linkBytes: 8 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB).toLocaleString('en')} MB`;
}
