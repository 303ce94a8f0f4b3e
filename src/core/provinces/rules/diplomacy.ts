import type { Logic } from '../../logic/logic.ts';
import { LogicBooleanMixin } from '../../logic/LogicBooleanMixin.ts';
import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { buildDue, buildsAbroad, homeCentre, ownCentre, removalDue } from './adjustments.ts';
import * as borders from './borders.ts';
import { carrier, fleetChain, namedRoute, onlyArmies, onRoute, shoreToShore } from './convoys.ts';
import { adjacent, coastNamed, crossable, elsewhere, passable, rightCoast, terrain } from './ground.ts';
import { supportedMove } from './moves.ts';
import * as chains from './question.ts';
import type { OrderQuestion, TransitQuestion } from './question.ts';
import { isDislodged, notContested, notTowardAttacker } from './retreats.ts';
import { otherUnitStands, powerPlays, rightPhase, unitStands, unitTypeExists, vacant } from './units.ts';

type Rule = Logic<OrderQuestion>;

function install(engine: RuleEngine): void {
  const chain = (name: string, defaultValue: boolean, title: string, members: readonly Rule[]): Rule => {
    const made = new LogicBooleanMixin<OrderQuestion>(name, defaultValue, { title });
    engine.register(made);
    for (const member of members) engine.mixIn(name, member);
    return made;
  };
  const order = (name: string, title: string, ...members: Rule[]): Rule =>
    chain(name, true, title, [rightPhase, ...members]);

  const ordered = [unitStands, powerPlays];
  const enterable = [elsewhere, passable, terrain];
  const nextDoor = [...enterable, adjacent, crossable];
  const bySea = [onlyArmies, shoreToShore, fleetChain];
  const room = [passable, unitTypeExists, terrain, coastNamed, vacant];
  const buildSite = chain('LogicBuildSite', false, 'The power may build there', [homeCentre, buildsAbroad]);

  order(chains.HOLD, 'The unit may hold', unitStands, borders.ownBorders);
  order(chains.MOVE, 'The unit may move there', ...ordered, ...nextDoor, rightCoast, borders.moveBorders);
  order(
    chains.CONVOYED_MOVE,
    'The army may be convoyed there',
    ...ordered,
    ...enterable,
    ...bySea,
    namedRoute,
    borders.moveBorders,
  );
  order(
    chains.SUPPORT,
    'The unit may give this support',
    ...ordered,
    otherUnitStands,
    ...nextDoor,
    borders.supportBorders,
    supportedMove,
  );
  order(
    chains.CONVOY,
    'The fleet may convoy the army',
    ...ordered,
    carrier,
    otherUnitStands,
    passable,
    ...bySea,
    onRoute,
    borders.ownBorders,
    borders.convoyBorders,
  );
  order(
    chains.RETREAT,
    'The unit may retreat there',
    isDislodged,
    powerPlays,
    ...nextDoor,
    rightCoast,
    borders.retreatBorders,
    notTowardAttacker,
    vacant,
    notContested,
  );
  order(chains.DISBAND, 'The unit may disband', isDislodged);
  order(
    chains.BUILD,
    'The unit may be built',
    powerPlays,
    ownCentre,
    buildSite,
    ...room,
    borders.ownBorders,
    buildDue,
  );
  order(chains.REMOVE, 'The unit may be removed', unitStands, removalDue);
  order(chains.WAIVE, 'A build may be waived', buildDue);
  chain(chains.PLACE_UNIT, true, 'The unit may stand there', room);

  // A border is shut unless something lets the order through, so a plugin can add exceptions.
  const because = borders.whyBlocked;
  engine.register(
    new LogicBooleanMixin<TransitQuestion>(chains.TRANSIT, false, {
      title: 'The border lets it through',
      because,
    }),
  );
  engine.mixIn(chains.TRANSIT, borders.conditionsUnmet);
}

export const diplomacyRules: RuleSet = {
  id: 'diplomacy',
  title: 'Diplomacy',
  description: 'The rules of movement, with borders as jDip describes them.',
  install,
};
