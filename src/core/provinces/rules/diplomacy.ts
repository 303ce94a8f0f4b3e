import './orderRuns.ts';
import { addChain } from '../../logic/addChain.ts';
import type { Logic, LogicName } from '../../logic/logic.ts';
import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { buildDue, buildsAbroad, homeCentre, ownCentre, removalDue, emergency } from './adjustments.ts';
import * as borders from './borders.ts';
import {
  convoyingCoast,
  fleetAtSea,
  fleetChain,
  namedRoute,
  onlyArmies,
  onRoute,
  shoreToShore,
  whyNoCarrier,
} from './convoys.ts';
import { USUAL_ANSWERS } from './disputed.ts';
import { coastNamed, elsewhere, passable, terrain } from './ground.ts';
import { installLinks, rightCoast } from './links.ts';
import { supportedMove } from './moves.ts';
import type { OrderQuestion } from './question.ts';
import * as chains from './question.ts';
import { isDislodged, notContested, notTowardAttacker } from './retreats.ts';
import { coastalCentre, newUnitFits } from './transform.ts';
import { otherUnitStands, powerPlays, rightPhase, unitStands, unitTypeExists, vacant } from './units.ts';

type Rule = Logic<OrderQuestion> | LogicName<OrderQuestion>;

function install(engine: RuleEngine): void {
  const order = (name: LogicName<OrderQuestion>, title: string, ...members: Rule[]): void =>
    addChain(engine, name, true, title, [rightPhase, ...members]);

  const ordered = [unitStands, powerPlays];
  const enterable = [elsewhere, passable, terrain];
  const nextDoor = [...enterable, chains.ADJACENT, chains.CROSSABLE];
  const bySea = [onlyArmies, shoreToShore, fleetChain];
  const room = [passable, unitTypeExists, terrain, coastNamed, vacant];

  installLinks(engine);
  addChain(
    engine,
    chains.CARRIES,
    false,
    'The unit can carry an army',
    [fleetAtSea, convoyingCoast],
    whyNoCarrier,
  );
  addChain(engine, chains.BUILD_SITE, false, 'The power may build there', [homeCentre, buildsAbroad]);
  addChain(engine, chains.OWN_CENTRE, false, 'The place is the power’s own', [ownCentre]);
  addChain(engine, chains.EXTRA_UNITS, false, 'The power may keep another number of units', [emergency]);
  addChain(engine, chains.STRENGTH, false, 'A rule changes the unit’s strength', []);
  addChain(engine, chains.CUTS, true, 'The attack cuts support even if it fails', []);
  addChain(engine, chains.TAKES_CENTRE, true, 'The unit takes the centre that it stands in', []);
  addChain(engine, chains.RAISED, false, 'A unit appears there without an order', []);
  addChain(
    engine,
    chains.TRANSFORM_OFFERED,
    false,
    'The game has this order',
    [],
    () => 'Units cannot transform in this game. The rule set “Transforming” lets them.',
  );
  engine.register(...USUAL_ANSWERS);
  order(
    chains.TRANSFORM,
    'The unit may transform',
    chains.TRANSFORM_OFFERED,
    ...ordered,
    coastalCentre,
    newUnitFits,
  );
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
    chains.CARRIES,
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
    chains.OWN_CENTRE,
    chains.BUILD_SITE,
    ...room,
    borders.ownBorders,
    buildDue,
  );
  order(chains.REMOVE, 'The unit may be removed', unitStands, removalDue);
  order(chains.WAIVE, 'A build may be waived', buildDue);
  addChain(engine, chains.PLACE_UNIT, true, 'The unit may stand there', room);

  // A border is shut unless something lets the order through, so a plugin can add exceptions.
  addChain(
    engine,
    chains.TRANSIT,
    false,
    'The border lets it through',
    [borders.conditionsUnmet],
    borders.whyBlocked,
  );
}

export const diplomacyRules: RuleSet = {
  id: 'diplomacy',
  title: 'Diplomacy',
  description: 'The rules of movement, with borders as jDip describes them.',
  install,
};
