/** An island in four parts, between a western and an eastern sea, with lettering and specks. */
export function sketchSvg({
  sea = '#b5d5ee',
  land = '#f8f3e4',
  ink = '#222',
  coast = ink,
  width = 3,
  dashes = 'none',
  margin = 0,
  more = '',
} = {}) {
  const island = 'M200 200L500 130L820 210L860 400L790 590L500 650L210 570L150 390Z';
  const words = [
    [280, 300, 'Aldmoor'],
    [600, 300, 'Bracken'],
    [280, 500, 'Coldby'],
    [600, 540, 'Dunroo'],
    [50, 100, 'West Sea'],
    [840, 690, 'East Sea'],
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="760"><rect width="1000" height="760" fill="${margin ? '#fff' : sea}"/>
<rect x="${margin}" y="${margin}" width="${1000 - 2 * margin}" height="${760 - 2 * margin}" fill="${sea}" stroke="${margin ? ink : 'none'}" stroke-width="${width}"/>
<g stroke="${ink}" stroke-width="${width}" stroke-dasharray="${dashes}" fill="none"><path d="${island}" fill="${land}" stroke="${coast}"/>
<path d="M440 144L470 380L560 638M150 390L470 380M506 483L830 483M620 160L620 ${margin}M380 617L380 ${760 - margin}"/></g>
${words.map(([x, y, word]) => `<text x="${x}" y="${y}" font-size="20" font-family="sans-serif" fill="${ink}">${word}</text><circle cx="${x + 30}" cy="${y - 35}" r="2" fill="${ink}"/>`).join('')}${more}</svg>`;
}

export const SKETCH_REGIONS = [
  [300, 250],
  [650, 350],
  [300, 450],
  [650, 550],
  [90, 300],
  [920, 300],
].map((inside, at) => ({ inside, sea: at > 3 }));

export const SKETCH_PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
  [1, 3],
  [2, 3],
  [0, 4],
  [1, 4],
  [2, 4],
  [1, 5],
  [2, 5],
  [3, 5],
  [4, 5],
];
