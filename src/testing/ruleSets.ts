import { logic } from '../core/logic/logic.ts';
import { PROVINCE_CHAINS } from '../core/provinces/rules/question.ts';

/** A rule set that links pairs of places both ways, for any unit that can stand in them. */
export function linking(
  pairs: string[],
  { proposes = true, chain = PROVINCE_CHAINS.linked, when = (_question) => true } = {},
) {
  const ways = pairs
    .map((pair) => pair.split(' '))
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]);
  const is = (place, id) => place.id === id || place.province.id === id;
  const ends = (piece) => ways.filter(([from]) => is(piece.location, from)).map(([, to]) => to);
  const rail = logic({
    name: 'LogicRail',
    title: 'A line runs there',
    decide: (question) => when(question) && ends(question.piece).some((id) => is(question.to, id)),
  });
  return {
    id: 'railway',
    title: 'Railway',
    install: (engine) => engine.mixIn(chain, rail),
    ...(proposes && { proposes: ({ map }, piece) => ends(piece).flatMap((id) => map.find(id) ?? []) }),
  };
}

const ruleSet = (install, id = 'test') => ({ id, title: id, install });

export const mixing = (chain, decide, name = `Logic${chain}Test`) =>
  ruleSet((engine) => engine.mixIn(chain, { name, decide }), name);

/** Replaces a rule with one that also allows what `also` does. */
export const widening = (name, also) =>
  ruleSet((engine) => {
    const usual = engine.find(name);
    engine.replace({ name, decide: (question, asker) => also(question) || usual.decide(question, asker) });
  }, name);

const list = (places: string) => places.split(' ').filter(Boolean);

/** House rules in few words: `house('Rail', link('par', 'ber'), unitIs('army'))`. */
export const house = (name, effect, ...of) => ({ name, enabled: true, effect, when: { kind: 'all', of } });
export const link = (from, to, bothWays = true) => ({
  kind: 'link',
  from: list(from),
  to: list(to),
  bothWays,
});
export const crossing = (from, to, bothWays = true) => ({ ...link(from, to, bothWays), kind: 'crossing' });
export const forbid = (orders = 'move convoyedMove support retreat') => ({
  kind: 'forbid',
  orders: list(orders),
});
export const strength = (by, orders = 'move convoyedMove retreat', cuts = true) => ({
  kind: 'strength',
  orders: list(orders),
  by,
  cuts,
});
export const at = (kind, places) => ({ kind, places: list(places) });
export const held = (kind, places, holder = 'own', powers = []) => ({ ...at(kind, places), holder, powers });
export const unitIs = (...types) => ({ kind: 'unit', types });
export const powerIs = (...powers) => ({ kind: 'power', powers });
export const none = (...of) => ({ kind: 'not', of });
