import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../core/hexes/random.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import { bundledEntries, startOf } from '../../testing/entries.ts';
import { mutated } from '../../testing/fuzz.ts';
import { textFile } from '../../testing/variants.ts';
import { randomGame } from '../../tools/bench/randomGame.ts';
import { InputError } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { formatUnit } from '../orders/formatOrder.ts';
import { readWork } from '../saved/readSaved.ts';
import { writeWorkFiles } from '../saved/workFile.ts';
import { withLineMended } from './mendLine.ts';
import { gameOf, readGame } from './readGame.ts';
import { reviewGame } from './reviewReport.ts';
import { gameTextOf } from './savedGames.ts';
import { writeGameText } from './writeGame.ts';
import { writePythonGame } from './writePythonGame.ts';

const starts = bundledEntries.map(startOf);
const review = (text: string) => reviewGame(textFile('game.txt', text), starts);
const summary = (text: string) => {
  const { turns, unread } = review(text);
  expect(unread).toEqual([]);
  return turns.map(
    ({ phase, orders }) =>
      `${phase}: ${orders.map(({ order, status }) => order + (status === 'succeeded' ? '' : '!')).join(', ')}`,
  );
};
const unitsAfter = (text: string, power: string) =>
  review(text)
    .turns.at(-1)
    .units.filter((unit) => unit.power === power)
    .map(formatUnit)
    .toSorted();

const BOUNCE = ['Spring 1901, Movement: A par - bur!, F bre - mao, A mun - bur!'];

describe('one turn, as each source writes it', () => {
  it.each([
    [
      'webDiplomacy',
      'Home | Forum | Games\nSpring, 1901 Large map:\nFrance:\n\n Diplomacy\n  The army at Paris move to Burgundy. (fail)\n  The fleet at Brest move to Mid-Atlantic Ocean.\nGermany:\n Diplomacy\n  The army at Munich move to Burgundy. (fail)\n\nRendered in 0.2 sec',
    ],
    [
      'a judge',
      'From: judge\nSubject: Diplomacy results x S1901M\n\nMovement results for Spring of 1901.  (x.001)\n\nFrance: Army Paris -> Burgundy.  (*bounce*)\nFrance: Fleet Brest ->\n     Mid-Atlantic Ocean.\nGermany: Army Munich -> Burgundy.\n (*bounce*)\n\nThe next phase of x will be Movement for Fall of 1901.',
    ],
    [
      'a quoted letter',
      '> Movement results for Spring of 1901.\n> France: Army Paris -> Burgundy.  (*bounce*)\n> France: Fleet Brest -> Mid-Atlantic Ocean.\n> Germany: Army Munich -> Burgundy.  (*bounce*)',
    ],
    [
      'jDip',
      'Spring, 1901 (Movement)\nFrance\nA par - bur   Bounced with mun (1 against 1).\nF bre - mao\nGermany\nA mun - bur\n   Bounced with par (1 against 1).',
    ],
    [
      'a game master',
      'Hello all, here are the results!\n\n**S1901**\n\n== FRANCE ==\n* Par-Bur (bounce)\n* F Brest to Mid Atlantic\n\nGerman orders\n1. a mun → bur - FAILS\n\nDeadline is Fall 1901, on Friday.',
    ],
    [
      'a page with no-break spaces',
      'Spring,\u00a01901\nFrance:\nThe\u00a0army at\u00a0 Paris move\u00a0to Burgundy.\u00a0(fail)\nThe fleet at Brest move to Mid-Atlantic Ocean.\nGermany:\nThe army at Munich move to Burgundy. (fail)',
    ],
    ['a game master in a hurry', 'spring 01\nFrance: A Par-Bur, F Bre-MAO\nGermany: A Mun-Bur'],
    [
      'a table',
      'Spring 1901\nFrance\tA par - bur\tbounce\nFrance\tF bre - mao\tok\nGermany\tA mun - bur\tbounce',
    ],
    [
      'powers before the date',
      'France\nSpring 1901\nA par - bur\nF bre - mao\nGermany\nSpring 1901\nA mun - bur',
    ],
    ['a zine', 'Spring 1901\nFRANCE (Ann): A(Par)-Bur, F(Bre)-MAO\nGERMANY (Bob): A(Mun)-Bur'],
    [
      'a forum',
      '[b]Spring 1901[/b]\n[b]France[/b]\nA par - bur\nF bre - mao\nGermany - Bob\nA mun - bur\n\nPosted by kaiser\nMun - Ruh?',
    ],
    [
      'verdicts after arrows',
      'Spring 1901 Orders\nFRANCE\nParis MOVE Burgundy -> Bounced\nBrest MOVE Mid-Atlantic Ocean -> resolved\nGERMANY\nMunich MOVE Burgundy -> Bounced',
    ],
    ['one verdict of two', 'Spring 1901\nFrance: A par - bur (bounce), F bre - mao\nGermany: A mun - bur'],
    [
      'a corrected post',
      'S1901M\nFrance: A par - bur, F bre - mao\nGermany: A mun - ruh\nS1901M\nGermany: A mun - bur',
    ],
    ['no heading at all', 'A par - bur\nF bre - mao\nA mun - bur'],
  ])('%s', (_, text) => {
    expect(summary(text)).toEqual(BOUNCE);
    expect(review(text)).toMatchObject({ variant: 'Standard', disagreements: 0 });
  });

  it('Backstabbr', () => {
    const page = `<meta property="og:title" content="A game (spring 1901)">\n<script>var unitsByPlayer = {"France":{"Par":"A","Bre":"F"},"Germany":{"Mun":"A"}};
var territories = {"Par":"France"};
var orders = {"France":{"Par":{"type":"MOVE","to":"Bur","result":"FAILS"},"Bre":{"type":"MOVE","to":"MAO","result":"SUCCEEDS"}},"Germany":{"Mun":{"type":"MOVE","to":"Bur","result":"FAILS"}}};</script>`;
    expect(summary(page)).toEqual(BOUNCE);
  });

  it('the Python package, without its messages', () => {
    const phase = {
      name: 'S1901M',
      orders: { FRANCE: ['A PAR - BUR', 'F BRE - MAO'], GERMANY: ['A MUN - BUR'], ITALY: null },
      results: { 'A PAR': ['bounce'], 'F BRE': [], 'A MUN': ['bounce'] },
      messages: [{ message: 'A secret: A par - gas' }],
    };
    const text = JSON.stringify({ map: 'standard', phases: [phase] });
    expect(summary(text)).toEqual(BOUNCE);
    expect(
      JSON.stringify(gameOf(readGame(gameTextOf(textFile('g.json', text)), starts[0]), null)),
    ).not.toMatch(/secret|gas/);
  });
});

it.each(['xyzzy plugh', '???', '12'])('lists "%s" among the orders of a saved game as unread', (order) => {
  const phases = [{ name: 'S1901M', orders: { FRANCE: ['A PAR - BUR', order] } }];
  const { turns, unread } = review(JSON.stringify({ map: 'standard', phases }));
  expect(turns[0].orders).toHaveLength(1);
  expect(unread.map(({ text }) => text)).toEqual([expect.stringContaining(order)]);
});

it('puts turns in order, and tells builds from moves', () => {
  const text =
    'Autumn, 1901:\nFrance:\nDiplomacy\nThe fleet at Mid-Atlantic Ocean move to Portugal.\nUnit-placement\nBuild fleet at Brest.\nSpring, 1901:\nFrance:\nDiplomacy\nThe fleet at Brest move to Mid-Atlantic Ocean.';
  expect(review(text).turns.map(({ phase }) => phase)).toEqual([
    'Spring 1901, Movement',
    'Fall 1901, Movement',
    'Fall 1901, Adjustment',
  ]);
  expect(unitsAfter(text, 'France')).toEqual(['A mar', 'A par', 'F bre', 'F por']);
});

it('works out a position in mid-game, and says what it guessed', () => {
  const [turn] = review(
    'Spring, 1904:\nFrance:\nThe fleet at Spain move to Gulf of Lyons.\nThe fleet at St. Petersburg hold.',
  ).turns;
  expect(turn.orders.map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
  expect(turn.units).toHaveLength(2);
  expect(turn.guesses.join(' ')).toMatch(
    /Spain is taken to be on the south coast.*Petersburg is not given.*owners of \d+ centres are guessed/,
  );
});

it('shows an unreadable order with its line, and reads it once it is mended', () => {
  const text = 'Chat: good luck\nSpring 1901\nFrance: A par - Burgundi, F bre - mao\nGermany: A mun - bur';
  const { unread } = review(text.replace('Burgundi', 'Xyzzy'));
  expect(unread).toEqual([
    { line: 3, text: 'A par - Xyzzy', problem: expect.stringContaining('no province "Xyzzy"') },
  ]);
  expect(summary(withLineMended(text.replace('Burgundi', 'Xyzzy'), unread[0], 'A par - bur'))).toEqual(
    BOUNCE,
  );
});

it.each([
  ['spaces from a page', 'France: A\u00a0par  - Xyzzy, F bre - mao', 'France: A par - bur, F bre - mao'],
  ['forum code', 'France: A par - [b]Xyzzy[/b], F bre - mao', 'France: A par - bur, F bre - mao'],
  ['a judge’s wrapping', 'France: Army Paris ->\n  Xyzzy.', 'France: A par - bur\n'],
])('mends only the unread order of a line with %s', (_, written, mended) => {
  const around = (line: string) => `Spring 1901\n${line}\nGermany: A mun - bur`;
  const [unread] = review(around(written)).unread;
  expect(withLineMended(around(written), unread, 'A par - bur')).toBe(around(mended));
});

it.each(['Vie Gal', 'Berln - Keil', 'Vencie holds', 'Tri Hodls', 'Nap/Ion'])(
  'never passes over "%s" among orders',
  (line) => {
    const { turns, unread } = review(`Spring 1901\nAustria:\nA bud - ser\n${line}\nRussia:\nA war - gal`);
    expect(turns[0].orders.length + unread.length).toBe(3);
  },
);

it('keeps a misorder a misorder, though another variant would excuse it', () => {
  const { variant, turns } = review('Spring 1901\nEngland:\nA Lon - Wal\nF Edi - Nth');
  expect([variant, turns[0].orders[0].status]).toEqual(['Standard', 'illegal']);
});

it.each(['Fall', 'Fal 1901'])('takes "%s" for the next turn', (heading) => {
  expect(summary(`Spring 1901\nFrance: A Par - Bur\n${heading}\nFrance: A Bur - Bel`)).toEqual([
    'Spring 1901, Movement: A par - bur',
    'Fall 1901, Movement: A bur - bel',
  ]);
});

it('allows for builds that a list leaves out, and for a retreat in brackets', () => {
  expect(
    summary(
      'F1901\nFrance: A mar - spa\nS1902\nFrance: F mar - lyo'.replace(/^/, 'S1901\nFrance: A par H\n'),
    ).at(-1),
  ).toBe('Spring 1902, Movement: F mar - lyo');
  expect(
    unitsAfter(
      'Fall 1903\nRussia: F Rum H (dislodged, retreats to Sev)\nTurkey: A bul - rum, F bla S A bul - rum',
      'Russia',
    ),
  ).toEqual(['F sev']);
});

it('follows the source where it differs', () => {
  const text =
    'Spring 1901\nFrance: A par - bur (*ok*)\nGermany: A mun - bur (*bounce*)\nFall 1901\nFrance: A bur - bel (*ok*)';
  const { turns, disagreements } = review(text);
  expect(disagreements).toBe(1);
  expect(turns[0].orders[0]).toMatchObject({
    status: 'failed',
    recorded: 'succeeded',
    disagreement: expect.stringContaining('The source says that it succeeds; here it fails.'),
  });
  expect(turns[1].orders[0].status).toBe('succeeded');
  expect(unitsAfter(text, 'France')).toContain('A bel');
});

it('names the rulebook choice that explains a difference', () => {
  const text =
    'Spring, 1903\nFrance:\nThe army at Brest hold.\nThe army at Picardy move to Belgium via convoy.';
  expect(review(text).disagreements).toBe(0);
  expect(review(`${text} (fail)`).turns[0].orders[1].disagreement).toContain(
    'A rulebook choice explains it (“By convoy” with no convoy ordered): “The move fails”',
  );
});

it('recognises another bundled variant, and asks for one that is not there', () => {
  const loeb = starts.find(({ variant }) => variant.name === 'Loeb9');
  expect(review(writeGameText(randomGame(loeb, 'x', 3)).replace(/^Variant.*/, '')).variant).toBe('Loeb9');
  expect(() =>
    review('Spring 1901\nGondor:\nA Osgiliath - Ithilien\nF Pelargir - Umbar\nA Rohan - Isengard'),
  ).toThrow(/No open variant fits.*Osgiliath.*Open the files/);
  expect(() => review('Nothing but chat.')).toThrow(/game.txt.*No order was found/);
});

it('refuses what is past the limits', () => {
  expect(() => review('A par H\n'.repeat(LIMITS.gameLines + 1))).toThrow(/100,000 lines/);
  expect(() => review('x'.repeat(LIMITS.gameBytes + 1))).toThrow(/the limit is 16 MB/);
});

it.each(['a', 'b', 'c'])('reads its own text and JSON back as the same game: seed %s', (seed) => {
  const game = randomGame(starts[0], seed, 30);
  const boards = (turns) =>
    Object.fromEntries(
      turns
        .filter(([phase]) => phase.endsWith('Movement'))
        .map(([phase, units]) => [phase, units.map(({ power, type, at }) => power + type + at).toSorted()]),
    );
  const expected = boards(
    game
      .slice(0, -1)
      .map(({ situation, adjudication }) => [formatPhase(situation.phase), adjudication.position.units]),
  );
  for (const text of [writeGameText(game), writePythonGame(bundledEntries[0], game).text]) {
    const { turns, unread, disagreements } = review(text);
    expect([unread, disagreements]).toEqual([[], 0]);
    expect(boards(turns.map(({ phase, units }) => [phase, units]))).toEqual(expected);
  }
});

const ROUNDS = Number(process.env.RULESCOPE_FUZZ ?? 150);

it.each(['text', 'JSON'])(
  'damaged %s is read, or refused with its name',
  { timeout: 1000 * ROUNDS },
  (kind) => {
    const game = randomGame(starts[0], kind, 7);
    const pick = seededRandom(kind);
    let read = 0;
    for (let round = 0; round < ROUNDS; round++) {
      let text =
        kind === 'text'
          ? writeGameText(game)
          : JSON.stringify(JSON.parse(writePythonGame(bundledEntries[0], game).text), null, 1);
      for (let count = kind === 'text' ? 1 + pick(12) : 1; count > 0; count--) text = mutated(text, pick);
      try {
        const source = gameTextOf(textFile('game.txt', text));
        reviewGame(textFile('game.txt', text), starts.slice(0, 1));
        const made = gameOf(readGame(source, starts[0]), { ruleSets: [], chains: [], houseRules: [] });
        // Whatever is read can be stored and opened again.
        const items = [{ kind: 'game', id: 'europe/Standard', game: made }];
        expect(readWork(textFile('w', writeWorkFiles({ items, aside: [] })[0])).items).toHaveLength(1);
        read++;
      } catch (error) {
        if (!(error instanceof InputError) || error.place.file !== 'game.txt')
          throw new Error(`Round ${round}:\n${text}`, { cause: error });
      }
    }
    expect(read).toBeGreaterThan(ROUNDS / 10);
  },
);
