/** The serif that the app ships, and for other programs those of like width. */
export const NAME_FONT = "'Source Serif 4 Variable', Georgia, Times New Roman, serif";

/** The widths of that font's letters, as shares of its size. */
const WIDTHS = new Map(
  Object.entries({
    " .,'’:": 0.26,
    'ijl-/': 0.31,
    'ftIJ()': 0.37,
    rsz: 0.45,
    aceSvxyg: 0.52,
    wmMW: 0.9,
  }).flatMap(([letters, width]) => Array.from(letters, (letter) => [letter, width] as const)),
);

/** The width of a line of text whose size is 1. */
export function widthOf(line: string): number {
  let width = 0;
  for (const letter of line) width += WIDTHS.get(letter) ?? (letter === letter.toLowerCase() ? 0.58 : 0.68);
  return width;
}

/** The name on one line, and broken as evenly as it can be into two and three. */
export function breaksOf(name: string): string[][] {
  const words = name.split(/(?<=[ -])/).slice(0, 12);
  const longest = (lines: string[]): number => Math.max(...lines.map(({ length }) => length));
  const cut = (...ends: number[]): string[] =>
    [0, ...ends].map((from, at) => words.slice(from, ends[at]).join('').trim());
  const gaps = words.map((_, at) => at).slice(1);
  const ways = [[cut()], gaps.map((a) => cut(a)), gaps.flatMap((a) => gaps.slice(a).map((b) => cut(a, b)))];
  return ways.flatMap((each) => each.toSorted((a, b) => longest(a) - longest(b)).slice(0, 1));
}
