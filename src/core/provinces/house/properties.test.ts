import { expect, it } from 'vitest';
import { checkHouseRule } from '../../../checks/provinces/checkHouseRules.ts';
import { Prober } from '../../../checks/provinces/Prober.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { parseOrder } from '../../../formats/orders/parseOrder.ts';
import { listOrders } from '../../../formats/variants/reports.ts';
import {
  at,
  crossing,
  forbid,
  held,
  house,
  link,
  none,
  powerIs,
  strength,
  unitIs,
} from '../../../testing/ruleSets.ts';
import { bundled } from '../../../testing/variants.ts';
import { seededRandom } from '../../hexes/random.ts';
import { engineFor } from '../../logic/rules.ts';
import { adjudicate } from '../adjudication/adjudicate.ts';
import { describeResult } from '../adjudication/describe.ts';
import { otherOutcomes } from '../adjudication/otherOutcomes.ts';
import { isLegal } from '../judge.ts';
import { buildOptions, optionsFor } from '../legalOrders.ts';
import { RULEBOOK_CHOICES } from '../rules/choices.ts';
import { READY_SETS } from '../rules/readySets.ts';
import { PROVINCE_RULEBOOK } from '../rules/ruleSets.ts';
import { Situation } from '../Situation.ts';

const { variant } = bundled('Standard');

function randomRules(pick) {
  const places = () =>
    [1, 2, 3]
      .map(
        () =>
          pick(
            pick(variant.map.provinces).berths.concat(
              variant.map.location('mun'),
              variant.map.location('war'),
            ),
          ).id,
      )
      .join(' ');
  const test = () =>
    pick([
      () => powerIs(pick(variant.powers).name),
      () => unitIs(pick(['army', 'fleet'])),
      () => at('origin', places()),
      () => at('destination', places()),
      () => crossing(places(), places()),
      () => held(pick(['owner', 'occupant']), places(), pick(['own', 'another', 'nobody'])),
      () => ({ kind: 'season', seasons: ['fall'] }),
      () => ({ kind: 'order', orders: [pick(['move', 'support', 'convoy', 'retreat'])] }),
      () => none(test()),
      () => none(test()),
    ])();
  const effect = () =>
    pick([
      () => link(places(), places(), pick([true, false])),
      () => link(places(), places()),
      () => forbid(),
      () => at(pick(['convoy', 'build', 'noBuild']), places()),
      () => strength(pick([-1, -0.5, 0.5]), 'move convoyedMove retreat support hold', pick([true, false])),
      () => ({ kind: 'keep', units: pick([-1, 2]) }),
    ])();
  return {
    ruleSets: [...READY_SETS, ...RULEBOOK_CHOICES].flatMap(({ id }) => pick([[], [id]])),
    chains: [],
    houseRules: Array.from({ length: 8 }, (_, index) => house(`R${index}`, effect(), test())),
  };
}

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'under random rules, the lists, the verdicts and a game agree: seed %i',
  (seed) => {
    const random = seededRandom(String(seed));
    const pick = (list) => list[random(list.length)];
    const rules = randomRules(pick);
    let situation = new Situation(variant, engineFor(PROVINCE_RULEBOOK, rules));
    const prober = new Prober(variant, situation.engine);
    const idle = rules.houseRules.filter((rule) => checkHouseRule(prober, rule).length > 0);
    const withoutIdle = engineFor(PROVINCE_RULEBOOK, {
      ...rules,
      houseRules: rules.houseRules.filter((rule) => !idle.includes(rule)),
    });
    const legalIn = (then) => listOrders(then).units.map((unit) => ({ ...unit, blocked: null }));
    for (let turn = 0; turn < 14; turn++) {
      const { phase } = situation.phase;
      const pieces = phase === 'retreat' ? situation.dislodged : situation.pieces;
      const lists = pieces.map((piece) => optionsFor(situation, piece).legal);
      for (const [index, piece] of phase === 'movement' ? pieces.entries() : []) {
        const moves = variant.map.provinces.filter(({ location, berths }) =>
          [location, ...berths].some(({ id }) =>
            [false, true].some((byConvoy) =>
              isLegal(situation, { type: 'move', unit: piece, to: id, byConvoy }),
            ),
          ),
        );
        const listed = lists[index].flatMap((order) =>
          order.type === 'move' ? variant.map.province(order.to) : [],
        );
        expect(new Set(listed.map(({ id }) => id))).toEqual(new Set(moves.map(({ id }) => id)));
      }
      expect(legalIn(situation.with({ engine: withoutIdle }))).toEqual(legalIn(situation));
      const builds =
        phase === 'adjustment' ? variant.powers.map(({ name }) => buildOptions(situation, name).legal) : [];
      const orders = [...lists, ...builds].flatMap((legal) => pick(legal) ?? []);
      const outcome = adjudicate(situation, orders);
      for (const result of outcome.results) {
        expect(result.status).not.toBe('illegal');
        expect(describeResult(situation, result, outcome)).not.toMatch(/undefined|NaN|^$/);
      }
      for (const order of orders)
        expect(isLegal(situation, parseOrder(formatOrder(order), situation, order.unit.power))).toBe(true);
      expect(
        otherOutcomes(situation, orders, outcome)
          .flatMap(({ instead }) => [...instead.values()])
          .join(),
      ).not.toMatch(/undefined| {2}/);
      expect(new Set(outcome.position.units.map((unit) => variant.map.province(unit.at))).size).toBe(
        outcome.position.units.length,
      );
      situation = situation.with({ phase: outcome.phase, position: outcome.position });
    }
  },
);
