const JUNK = [
  '0',
  '-1',
  '1e99',
  '""',
  "''",
  'null',
  '__proto__',
  'constructor',
  '[]',
  '{}',
  '/',
  'a/b/c',
  '\n',
  '(',
  '<',
  'é',
  '$x',
  'ABUTS',
  'MAP isles',
  'Sea',
];

/** A text with one word or line damaged, or bytes with one changed. */
export function mutated(content, pick) {
  if (typeof content !== 'string') return content.with(pick(content.length), pick(256));
  const words = content.split(/\b/);
  const [at, other] = [pick(words.length), pick(words.length)];
  const replacement = [[], [JUNK[pick(JUNK.length)]], [words[other]], [words[other]], [words[at], words[at]]][
    pick(5)
  ];
  const lines = words
    .toSpliced(at, 1, ...replacement)
    .join('')
    .split('\n');
  return (
    pick(4) === 0 ? lines.toSpliced(pick(lines.length), pick(2), lines[pick(lines.length)]) : lines
  ).join('\n');
}
