import { describe, expect, it } from 'vitest';
import { checkPack } from '../../checks/provinces/checkPack.ts';
import { explainOrder, listBorders, listOrders } from '../../formats/variants/reports.ts';
import { linking, mixing, widening } from '../../testing/ruleSets.ts';
import { battle, played } from '../../testing/turns.ts';
import { bundled, packOf, situationOf, tinyPackTexts } from '../../testing/variants.ts';
import { balanceOf } from './balance.ts';
import { blockedCrossings } from './crossings.ts';
import { reachOf } from './reach.ts';
import { PROVINCE_CHAINS } from './rules/question.ts';
import { provinceEngine } from './rules/ruleSets.ts';
import { Situation } from './Situation.ts';

const { linked, carries, convoy, convoyedMove, transit } = PROVINCE_CHAINS;

const ordersOf = (situation, at) => listOrders(situation).units.findLast((unit) => unit.at === at);
const turnsOf = (situation, power) => balanceOf(situation).find((reach) => reach.power === power).turns;

describe.each([
  ['mixed into linked', (pairs) => linking(pairs)],
  ['mixed into linked, with nothing proposed', (pairs) => linking(pairs, { proposes: false })],
  ['mixed into LogicAdjacent', (pairs) => linking(pairs, { chain: 'LogicAdjacent' })],
  [
    'that replaces LogicAdjacent',
    (pairs) => widening('LogicAdjacent', ({ piece, to }) => pairs.includes(`${piece.at} ${to.id}`)),
  ],
])('a railway %s', (_, railway) => {
  const extra = [railway(['par war', 'mar ber'])];

  it('is listed, supported, adjudicated and counted in reach and balance', () => {
    const situation = situationOf({ units: 'France: A par, A sil; Russia: A war', extra });
    expect(ordersOf(situation, 'par')).toMatchObject({
      moves: ['bre', 'bur', 'gas', 'pic', 'war'],
      supports: ['sil-war', 'war'],
    });
    expect(ordersOf(situation, 'sil').supports).toContain('par-war');
    expect(played(situation, 'A par - war\nA sil S A par - war').units).toEqual(['A sil', 'A war']);
    expect(reachOf(situation, situation.pieces[0]).get('mos')).toBe(2);
    expect(turnsOf(situationOf({ extra }), 'France').get('war')).toBe(1);
  });

  it('takes an army from coast to coast without a convoy', () => {
    expect(battle('France: A mar - ber', { extra }).units).toEqual(['A ber']);
  });

  it('saves a unit that has no other retreat', () => {
    const siege = 'France: A par H; Germany: A bur - par, A pic S A bur - par, A bre H, A gas H';
    expect(battle(siege).destroyed).toHaveLength(1);
    const { destroyed, next } = battle(siege, { extra });
    expect(destroyed).toEqual([]);
    expect(ordersOf(next, 'par').retreats).toEqual(['war']);
  });
});

it('the explanation of a move by rail names the rule and its set', () => {
  const { explanation } = explainOrder(situationOf({ extra: [linking(['par war'])] }), 'A par - war');
  const nodes = (node) => [node, ...node.members.flatMap(nodes)];
  expect(nodes(explanation)).toContainEqual(
    expect.objectContaining({ name: 'LogicRail', ruleSet: 'railway', value: true }),
  );
});

it('a canal can lead to one coast, and carries convoys', () => {
  const extra = [linking(['gas spa/sc', 'nth ion'])];
  const situation = situationOf({ units: 'England: F gas, A lon, F nth, F ion', extra });
  expect(ordersOf(situation, 'gas').moves).toEqual(['bre', 'mao', 'spa/nc', 'spa/sc']);
  expect(explainOrder(situation, 'F gas - spa').reason).toContain('must name a coast');
  expect(played(situation, 'A lon - tun\nF nth C A lon - tun\nF ion C A lon - tun').units).toContain('A tun');
});

it('a link that opens in a later year is waited for', () => {
  const extra = [linking(['lon par'], { when: ({ situation }) => situation.phase.year >= 1910 })];
  const situation = situationOf({ units: 'England: A lon', extra });
  expect(reachOf(situation, situation.pieces[0]).get('par')).toBe(19);
});

it('a border also lies on a link that a rule set adds', () => {
  const borders = '<BORDER id="toll" description="" from="ash"/>';
  const { variant } = packOf(tinyPackTexts({ borders, on: { cob: 'toll' } })).variants[0];
  const moves = (extra) =>
    listBorders(situationOf({ variant, extra })).blocked.filter(({ order }) => order === 'move');
  expect(moves([])).toEqual([]);
  expect(moves([linking(['ash cob'])])).toContainEqual({
    order: 'move',
    unit: 'army',
    from: 'ash',
    to: 'cob',
    border: 'toll',
  });
});

it.each([convoy, convoyedMove])('with %s shut, balance ships no army', (chain) => {
  expect(turnsOf(situationOf(), 'England').get('mun')).toBe(4);
  expect(turnsOf(situationOf({ extra: [mixing(chain, () => false)] }), 'England').has('mun')).toBe(false);
});

it('balance convoys over as many seas as the power has fleets to put in them', () => {
  const inland = (units) => turnsOf(situationOf({ units }), 'England').get('mos');
  expect([inland('England: A lon, F nth'), inland('England: A edi, F nwg, F bar')]).toEqual([3, 2]);
});

it.each([
  ['mixed into', mixing(carries, ({ piece }) => piece.at === 'den')],
  ['replaced', widening('LogicCanConvoy', ({ piece }) => piece.at === 'den')],
])('with LogicCanConvoy %s, a fleet on a coast convoys', (_, set) => {
  const situation = situationOf({ units: 'England: A lon, F nth, F den', extra: [set] });
  expect(ordersOf(situation, 'lon').byConvoy).toContain('swe');
  expect(ordersOf(situation, 'den').convoys).toContain('lon-swe');
  expect(played(situation, 'A lon - swe\nF nth C A lon - swe\nF den C A lon - swe').units).toContain('A swe');
});

it('with LogicPassable replaced, the move into the wall is listed', () => {
  expect(ordersOf(situationOf(), 'mun').moves).not.toContain('swi');
  expect(ordersOf(situationOf({ extra: [widening('LogicPassable', () => true)] }), 'mun').moves).toContain(
    'swi',
  );
});

it('a power that is exempt from borders leaves them blocked for the others', () => {
  const options = { variant: bundled('Hard Winters').variant, phase: 'F1901M' };
  const exempt = situationOf({
    ...options,
    extra: [mixing(transit, ({ power }) => power === options.variant.powers[0].name)],
  });
  expect(listBorders(exempt).blocked).toEqual(listBorders(situationOf(options)).blocked);
  expect(listBorders(exempt).blocked).not.toEqual([]);
  expect(blockedCrossings(exempt, options.variant.powers[0].name)).toEqual([]);
});

it('a set that is mixed in after the first answers is followed too', () => {
  const engine = provinceEngine();
  const moves = () => ordersOf(new Situation(bundled('Standard').variant, engine), 'par').moves;
  engine.register({ name: 'LogicLate', decide: ({ to }) => to.id === 'mos' });
  expect(moves()).not.toContain('mos');
  engine.mixIn(linked, 'LogicLate');
  expect(moves()).toContain('mos');
});

describe('the checks', () => {
  const island = (lists) => `<PROVINCE shortname="isl" fullname="Island">${lists}</PROVINCE>`;
  const codes = (texts, extra = []) => checkPack(packOf(texts), { extra }).map(({ code }) => code);

  it('find a province within reach by rail', () => {
    const texts = tinyPackTexts({ provinces: island('<ADJACENCY type="mv" refs="isl"/>') });
    expect(codes(texts)).toEqual(['graph/unreachable']);
    expect(codes(texts, [linking(['dun isl'])])).toEqual([]);
  });

  it('find the heart of an island out of reach once convoys are banned', () => {
    const provinces = `${island('<ADJACENCY type="mv" refs="hub"/><ADJACENCY type="xc" refs="far"/>')}
      <PROVINCE shortname="hub" fullname="Hub"><ADJACENCY type="mv" refs="isl"/></PROVINCE>
      <PROVINCE shortname="far" fullname="Far Sea"><ADJACENCY type="xc" refs="isl sea"/></PROVINCE>`;
    const texts = tinyPackTexts({ provinces });
    texts['tiny.xml'] = texts['tiny.xml'].replace('"xc" refs="ash bay cob"', '"xc" refs="ash bay cob far"');
    expect(codes(texts)).toEqual([]);
    expect(codes(texts, [mixing(convoy, () => false)])).toEqual(['graph/unreachable']);
  });
});

it('a link to a coast that does not exist gives no move', () => {
  const texts = tinyPackTexts();
  texts['tiny.xml'] = texts['tiny.xml'].replace('"xc" refs="ash bay cob"', '"xc" refs="ash/nc bay cob"');
  const situation = situationOf({ variant: packOf(texts).variants[0].variant, units: 'Red: F sea' });
  expect(explainOrder(situation, 'F sea - ash').reason).toContain('no real coast of Ashford');
});
