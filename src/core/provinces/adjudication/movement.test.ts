import { describe, expect, it } from 'vitest';
import { battle, played } from '../../../testing/turns.ts';
import { bundled, packOf, situationOf, tinyPackTexts } from '../../../testing/variants.ts';

/** Each row: what it shows, the orders, and each order's cause in turn. */
function table(title: string, rows: [string, string, string][], options = {}) {
  describe(`${title}`, () => {
    it.each(rows)('%s', (_, orders, causes) => {
      expect(battle(orders, options).causes).toBe(causes);
    });
  });
}

// prettier-ignore
table('strength', [
  ['equal moves bounce', 'France: A par - bur; Germany: A mun - bur', 'bounced bounced'],
  ['support wins an empty province', 'France: A par - bur, A gas S par - bur; Germany: A mun - bur', 'won unopposed bounced'],
  ['a supported attack dislodges', 'France: A bur - ruh, A bel S bur - ruh; Germany: A ruh H', 'won unopposed dislodged'],
  ['a supported hold stands', 'France: A bur - ruh, A bel S bur - ruh; Germany: A ruh H, A kie S ruh', 'bounced unopposed held unopposed'],
  ['a unit that moves gets no hold support', 'France: A bur - ruh, A bel S bur - ruh, A hol H; Germany: A ruh - hol, A kie S ruh', 'won unopposed held bounced+dislodged unmatched'],
  ['a unit whose move is illegal does', 'France: A bur - ruh, A bel S bur - ruh; Germany: A ruh - ber, A kie S ruh', 'bounced unopposed illegal unopposed'],
  ['a garrison between equal attacks stays', 'France: A bur - mun, A ruh S bur - mun; Russia: A sil - mun, A boh S sil - mun; Germany: A mun H', 'bounced unopposed bounced unopposed held'],
  ['units cannot swap overland', 'Italy: A rom - nap; Turkey: A nap - rom', 'bounced bounced'],
  ['the loser head to head keeps nobody out', 'Russia: A war - sil, A gal S war - sil, A mos - war; Germany: A sil - war', 'won unopposed unopposed bounced+dislodged'],
  ['a dislodged unit still bounces a third province', 'Russia: A war - sil, A gal S war - sil, A pru - ber; Germany: A sil - ber', 'won unopposed bounced bounced+dislodged'],
  ['a column follows its head', 'Russia: A mos - war, A war - sil, A sil - mun', 'unopposed unopposed unopposed'],
  ['a ring turns', 'Austria: A vie - bud, A bud - tri, A tri - vie', 'circle circle circle'],
  ['one bounce stops a ring', 'Austria: A vie - bud, A bud - tri, A tri - vie; Italy: A tyr - vie', 'own-unit own-unit own-unit bounced'],
]);

// prettier-ignore
table('support', [
  ['an attack cuts it', 'France: A par - bur, A gas S par - bur; Germany: A mun - bur, A spa - gas', 'bounced cut bounced bounced'],
  ['not from the province it is aimed at', 'France: A par - bur, A gas S par - bur; Germany: A bur - gas', 'won unopposed bounced+dislodged'],
  ['unless that attack dislodges', 'France: A par - bur, A gas S par - bur; Germany: A bur - gas, A spa S bur - gas, A mun - bur', 'bounced cut+dislodged won unopposed bounced'],
  ['a power does not cut its own', 'France: A par - bur, A gas S par - bur, A spa - gas; Germany: A mun - bur', 'won unopposed own-unit bounced'],
  ['a power cannot dislodge itself', 'Italy: A rom H, A nap - rom; Turkey: A apu S nap - rom', 'unopposed own-unit unopposed'],
  ['nor help others to', 'France: A spa H, F lyo C pie - spa, F mar S pie - spa; Italy: A pie - spa', 'held unopposed unopposed bounced'],
  ['it must name the right coast, if it names one', 'England: F mao - spa/nc, F por S mao - spa/sc; Italy: F lyo - spa/sc', 'bounced unmatched bounced'],
  ['it need name none', 'England: F mao - spa/nc, F por S mao - spa; Italy: F lyo - spa/sc', 'won unopposed bounced'],
  ['two coasts are one province', 'England: F spa/nc - por, F por - spa/sc', 'own-unit own-unit'],
]);

const RAID = 'Germany: F hel - nth, F den S hel - nth';

// prettier-ignore
table('convoys', [
  ['a chain carries an army', 'England: A wal - tun, F eng C wal - tun, F mao C wal - tun, F wes C wal - tun', 'unopposed unopposed unopposed unopposed'],
  ['a fleet that does something else breaks it', 'England: A wal - tun, F eng C wal - tun, F mao H, F wes C wal - tun', 'no-convoy no-convoy unopposed no-convoy'],
  ['a convoy holds though its army bounces', 'England: A yor - hol, F nth C yor - hol; Germany: A ruh - hol', 'bounced unopposed bounced'],
  ['a sunk convoy has no effect ashore', `England: A yor - hol, F nth C yor - hol; ${RAID}, A ruh - hol`, 'convoy-broken dislodged won unopposed unopposed'],
  ['a second route saves it', `England: A lon - bel, F nth C lon - bel, F eng C lon - bel; ${RAID}`, 'unopposed dislodged unopposed won unopposed'],
  ['but not a named route', `England: A lon - nth - bel, F nth C lon - bel, F eng C lon - bel; ${RAID}`, 'convoy-broken dislodged convoy-broken won unopposed'],
  ['neighbours swap by convoy', 'Italy: A rom - nap, F tys C rom - nap; Turkey: A nap - rom', 'circle unopposed circle'],
  ['a foreign fleet cannot kidnap', 'Italy: A rom - nap; Turkey: A nap - rom; France: F tys C rom - nap', 'bounced bounced unmatched'],
  ['an army walks if its convoy is not there', 'Italy: A rom - nap by convoy', 'unopposed'],
  ['an army spares support against its only fleet', 'England: A yor - hol, F nth C yor - hol; Germany: F hel - nth, F hol S hel - nth', 'convoy-broken dislodged won unopposed'],
  ['a paradox stops the army', `England: A yor - hol, F nth C yor - hol; France: F hol S nth; ${RAID}`, 'paradox paradox unopposed bounced unopposed'],
]);

// prettier-ignore
table('hard borders', [
  ['an empty province is entered', 'Italy: A ven - tyr', 'unopposed'],
  ['an easy move wins', 'Italy: A ven - tyr; Austria: A vie - tyr', 'bounced won'],
  ['two hard moves bounce', 'Italy: A ven - tyr; France: A pie - tyr', 'bounced bounced'],
  ['support does not cross', 'Italy: A ven S vie - tyr; Austria: A vie - tyr; Germany: A tyr H', 'hard-crossing bounced held'],
  ['a lone attack cuts nothing', 'Italy: A ven - tyr; Germany: A tyr S mun, A mun H', 'bounced unopposed unopposed'],
  ['a supported one does', 'Italy: A ven - tyr, A tri S ven - tyr; Germany: A tyr S mun, A mun H', 'bounced unopposed cut unopposed'],
], { variant: bundled('Hard Winters').variant });

it('ignores a modifier by convoy, and counts a helpful one overland', () => {
  const variant = (modifier: number) =>
    packOf(
      tinyPackTexts({
        borders: `<BORDER id="b" description="Slope" from="ash" baseMoveModifier="${modifier}"/>`,
        on: { bay: 'b' },
      }),
    ).variants[0].variant;
  expect(
    battle('Red: A ash - bay, F sea C ash - bay; Blue: A dun - bay', { variant: variant(-1) }).causes,
  ).toBe('bounced unopposed bounced');
  expect(battle('Red: A ash - bay; Blue: A bay H', { variant: variant(1) }).causes).toBe('won dislodged');
});

it('takes legality from the engine', () => {
  const { variant } = packOf(
    tinyPackTexts({ borders: '<BORDER id="b" description="Wall" from="ash"/>', on: { bay: 'b' } }),
  ).variants[0];
  expect(battle('Red: A ash - bay', { variant }).units).toEqual(['A ash']);
  expect(battle('Red: A ash - bay', { variant, rules: ['jdip'] }).units).toEqual(['A bay']);
});

it('follows neither of two different orders, but a repeated one once', () => {
  const start = situationOf({ units: 'France: A par, A gas; Germany: A mun' });
  expect(played(start, 'A par - bur; A par - pic').units).toContain('A par');
  expect(played(start, 'A par - bur; A par - lon').units).toContain('A bur');
  expect(
    played(start, 'A par - bur; A gas S par - bur; A gas S par - bur; A mun - bur').sentences[0],
  ).toContain('2 (1 + 1 support)');
  expect(played(start, 'Germany: A par - bur').causes).toBe('illegal unopposed unopposed unopposed');
});

it('gives the numbers and the cause in words', () => {
  const alps = battle('Italy: A ven - tyr, A tri S ven - tyr; Germany: A tyr S mun, A mun - par', {
    variant: bundled('Hard Winters').variant,
  });
  expect(alps.sentences).toEqual([
    expect.stringMatching(
      /^Bounced: 1 \(1 \+ 1 support - 1 for the border\) against 1 from A tyr, which stood there\. The Alpine/,
    ),
    'Support given.',
    'Support cut by A ven.',
    'Illegal: Munich and Paris are not adjacent.',
  ]);
  expect(
    battle('France: A spa H, F lyo C pie - spa, F mar S pie - spa; Italy: A pie - spa').sentences[3],
  ).toContain('The support of F mar does not count');
});

it('records the route that survived', () => {
  expect(
    battle(`England: A lon - bel, F nth C lon - bel, F eng C lon - bel; ${RAID}`).results[0].route,
  ).toEqual(['eng']);
});

it('fails two supports that each stand only if the other is cut', () => {
  const borders =
    '<BORDER id="b" description="Slope" from="ash" baseMoveModifier="-1"/><BORDER id="d" description="Bog" from="cob" baseMoveModifier="-1"/>';
  const { variant } = packOf(tinyPackTexts({ borders, on: { bay: 'b', dun: 'd' } })).variants[0];
  const { causes } = battle('Red: A ash - bay, A dun S ash - bay; Blue: A cob - dun, A bay S cob - dun', {
    variant,
  });
  expect(causes).toBe('bounced paradox bounced paradox');
});

it('convoys along a coast only where the variant allows it, and lets an army break that convoy', () => {
  const texts = tinyPackTexts();
  const plain = packOf(texts).variants[0].variant;
  const canal = texts['tiny.xml'].replace('fullname="Baytown"', '$& isConvoyableCoast="true"');
  const { variant } = packOf({ ...texts, 'tiny.xml': canal }).variants[0];
  const convoy = 'Red: A ash - cob, F bay C ash - cob';
  expect(battle(convoy, { variant: plain }).causes).toBe('illegal illegal');
  expect(battle(convoy, { variant }).units).toEqual(['A cob', 'F bay']);
  expect(battle(`${convoy}; Blue: A dun - bay, F sea S dun - bay`, { variant }).causes).toBe(
    'convoy-broken dislodged won unopposed',
  );
});

it('lets wings fight over land and sea, but not convoy', () => {
  const variant = { ...bundled('Standard').variant, wings: true };
  expect(
    battle('France: W bre - eng, W pic S bre - eng, W gas - par; England: F eng H', { variant }).causes,
  ).toBe('won unopposed unopposed dislodged');
  expect(battle('France: A bre - wal, W eng C bre - wal', { variant }).causes).toBe('illegal illegal');
});
