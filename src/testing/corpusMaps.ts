import { corpusJson, corpusPath, filesIn } from './corpus.ts';

/** Each map of the corpus, with a variant that is played on it. */
export const CORPUS_MAPS = [
  ['aberration/aberrationv.svg', 'aberration-v'],
  ['chaos/chaos.svg', 'chaos'],
  ['chaos_dp/chaos.svg', 'chaos-dpjudge'],
  ['loeb9/loeb9.svg', 'loeb9'],
  ['milan/milan.svg', 'milan'],
  ['modern/modern.svg', 'modern'],
  ['octarine/octarine.svg', 'octarine'],
  ['pure/pure.svg', 'pure'],
  ['rootz/rootz_map.svg', 'root-z'],
  ['sailho/sail_ho.svg', 'sail-ho'],
  ['stdVariants/bitmap_std.svg', 'standard'],
  ['stdVariants/egdipmap.svg', 'standard'],
  ['stdVariants/simple_std.svg', 'standard'],
  ['stdVariants/topo.svg', 'standard'],
  ['test/chaos.svg', 'datc-chaos'],
  ['test/loeb9_gridmap.svg', 'datc-loeb9'],
  ['test/simple_std.svg', 'datc-standard'],
] as const;

interface Answer {
  provinces: Record<string, { kind: string; shortNames: string[] }>;
  adjacency: Record<string, Record<string, string[]>>;
  impassable: string[];
}

/** A map's files, with what jDip says of its provinces. A link is two province ids, in order. */
export function corpusMap(path: string, variant: string) {
  const [pack, name] = path.split('/');
  const files = filesIn(corpusPath(`jdip/packs/${pack}`));
  const { provinces, adjacency, impassable }: Answer = corpusJson(`answers/variants/${pack}/${variant}.json`);
  const ids = new Map(
    Object.entries(provinces).flatMap(([id, { shortNames }]) =>
      shortNames.map((alias) => [alias.toLowerCase(), id]),
    ),
  );
  const resolve = (text: string) => {
    const [alias = '', coast] = text.toLowerCase().split(/[-/]/);
    const id = ids.get(alias);
    return id && coast ? (`${id}/${coast}` in adjacency.fleet! ? `${id}/${coast}` : undefined) : id;
  };
  const pairs = Object.values(adjacency)
    .flatMap((lists) => Object.entries(lists))
    .flatMap(([from, list]) => list.map((to) => [from, to].map((at) => at.split('/')[0]!).sort()))
    .filter(([a, b]) => a !== b);
  const links = new Set(pairs.map((pair) => pair.join(' ')));
  return { files, file: files.find((file) => file.path === name)!, provinces, impassable, resolve, links };
}
