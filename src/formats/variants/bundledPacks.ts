import { jdipReader } from './jdip/openPack.ts';

export interface BundledPack {
  readonly name: string;
  /** Under the app's root. */
  readonly folder: string;
  readonly files: readonly string[];
  /** The first screen does without it. */
  readonly later?: boolean;
}

/** A static host cannot list a folder, so the files are named here. A test keeps the list true. */
export const BUNDLED_PACKS: readonly BundledPack[] = [
  {
    name: 'Europe',
    folder: 'packs/europe/',
    files: [
      'europe.svg',
      'hard_winters_adjacency.xml',
      'standard_adjacency.xml',
      'straits_adjacency.xml',
      'thumb.png',
      'variants.xml',
    ],
  },
  {
    name: 'Loeb9',
    folder: 'packs/loeb9/',
    files: ['loeb9.svg', 'loeb9_adjacency.xml', 'thumb.png', 'variants.xml'],
  },
  { name: 'Railways', folder: 'packs/railways/', files: ['iron-roads.rulescope.json'], later: true },
];

/** The first screen needs no other reader. */
export const BUNDLED_READER = jdipReader;
