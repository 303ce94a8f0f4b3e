import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { placesNamedBy } from '../../../core/provinces/house/provinceRule.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { reportError } from '../../ui/notices.ts';
import { work } from '../../work/openWork.ts';
import { tellSetAside } from '../../work/setAside.ts';
import { UndoRedo } from '../../work/UndoRedo.tsx';
import { ExploreLegend } from '../explore/ExploreLegend.tsx';
import { exploreMode } from '../explore/exploreMode.tsx';
import { ExploreOverlay, ExploreUnderlay } from '../explore/ExploreOverlay.tsx';
import { currentSelection, useSelection } from '../explore/selection.ts';
import { MapLegend } from '../map/MapLegend.tsx';
import { Pieces } from '../map/Pieces.tsx';
import { PlaceFacts } from '../map/PlaceFacts.tsx';
import type { Mode } from '../Mode.ts';
import { NotApplied } from '../NotApplied.tsx';
import { currentRules, useDerived, useScene, useSituation } from '../selectors.ts';
import { choose, select, useProvinces, variantKey, variantSlot, type ProvinceChoices } from '../store.ts';
import { HouseRules } from './HouseRules.tsx';
import { LastChange } from './LastChange.tsx';
import { MemberShading, shadingLegend } from './MemberShading.tsx';
import { OrderChain } from './OrderChain.tsx';
import { ReadySets } from './ReadySets.tsx';
import { RulebookChoices } from './RulebookChoices.tsx';
import { draftRule, situationWithDraft, useRulesView } from './rulesView.ts';
import './rulesTab.css';

const SECTIONS = {
  chain: { label: 'Chain', Section: OrderChain },
  house: { label: 'House rules', Section: HouseRules },
  sets: { label: 'Rule sets', Section: ReadySets },
  rulebook: { label: 'Rulebook', Section: RulebookChoices },
};
const OPTIONS = (['chain', 'house', 'sets', 'rulebook'] as const).map((value) => ({
  value,
  label: SECTIONS[value].label,
}));

const useSection = (): ProvinceChoices['section'] => useProvinces(({ section }) => section);

function giveToGame(): void {
  import('../play/actions.ts').then(({ setGameRules }) => {
    choose({ tab: 'play', viewedCase: null });
    return setGameRules(currentRules());
  }, reportError);
}

function Panel(): ReactNode {
  const section = useSection();
  const key = useProvinces(variantKey);
  const rules = useDerived(currentRules);
  const game = useDerived(() => work.shown(variantSlot('game'))?.game);
  const { entry } = useScene();
  const { Section } = SECTIONS[section];
  const writing = useDerived(draftRule) !== null;
  return (
    <div className="stack rules-tab">
      <Choice
        label="Rules"
        options={OPTIONS}
        value={section}
        onChange={(value) => choose({ section: value })}
      />
      {!writing && <NotApplied />}
      <Section key={key} />
      {!writing && (
        <>
          {game && !sameData(game.rules, rules) && (
            <Callout tone="info">
              Your game in the Game tab keeps the rules that it has.{' '}
              <button type="button" className="link-button" onClick={giveToGame}>
                Give it these
              </button>
            </Callout>
          )}
          <div className="rules-bar">
            <LastChange />
            <Button
              icon={RotateCcw}
              label="Back to the variant’s own rules, setting yours aside"
              disabled={sameData(rules, entry.document.rules)}
              onClick={() =>
                tellSetAside('Your version of the rules', work.replace([[variantSlot('rules'), null]]))
              }
            />
          </div>
        </>
      )}
    </div>
  );
}

/** The form of a rule has Cancel instead. */
function Undo(): ReactNode {
  const id = useProvinces(variantKey);
  return useDerived(draftRule) === null && <UndoRedo slot={{ kind: 'rules', id }} />;
}

function Hint(): string {
  const section = useSection();
  const picking = useRulesView((view) => view.picking);
  const selected = useSelection()?.piece;
  if (picking) return `Click provinces on the map for “${picking.label}”.`;
  if (!selected) return 'Click a unit to see what the rules make of its orders.';
  return section === 'chain'
    ? 'Point at a province for its verdict, or at a rule to see what it decides.'
    : 'The marks follow as you change the rules.';
}

function Underlay(): ReactNode {
  const { geography } = useScene();
  const picking = useRulesView((view) => view.picking);
  const member = useRulesView((view) => view.member);
  const draft = useDerived(draftRule);
  if (member) return <MemberShading member={member} />;
  if (!draft) return <ExploreUnderlay />;
  const picked = picking?.places.map(provinceIdOf) ?? [];
  return [...new Set(placesNamedBy(draft.rule).map(provinceIdOf))].map((id) => (
    <path
      key={id}
      className={`province-outline selected ${picked.includes(id) ? '' : 'target'}`}
      d={geography.outline(id)}
    />
  ));
}

function Overlay(): ReactNode {
  const { position } = useSituation();
  const selected = useProvinces((choices) => choices.selected);
  const shading = useRulesView((view) => view.member !== null);
  const writing = useDerived(draftRule) !== null;
  return writing || shading ? (
    <Pieces position={position} selected={writing ? null : selected} />
  ) : (
    <ExploreOverlay />
  );
}

function Legend(): ReactNode {
  const member = useRulesView((view) => view.member);
  return member ? <MapLegend marks={shadingLegend(member.allows)} /> : <ExploreLegend />;
}

function Tip({ place }: { readonly place: Location }): ReactNode {
  const situation = useSituation();
  const { Tip: OrderTip } = exploreMode;
  const aboutMoves = useRulesView(({ act }) => act === 'move');
  const [section, writing] = [useSection(), useDerived(draftRule) !== null];
  return OrderTip && !writing && (aboutMoves || section !== 'chain') ? (
    <OrderTip place={place} />
  ) : (
    <PlaceFacts situation={situation} place={place} />
  );
}

export const rulesMode: Mode = {
  Panel,
  Undo,
  topic: () => useProvinces.getState().section,
  Hint,
  Underlay,
  Overlay,
  Legend,
  Tip,
  borderSituation: situationWithDraft,
  asksAboutBorders: () => !useRulesView.getState().picking && !currentSelection()?.piece,
  pick(place, onUnit) {
    const { picking } = useRulesView.getState();
    if (picking) picking.toggle(place.province.id);
    else if (!draftRule()) exploreMode.pick(place, onUnit);
  },
  cancel: () => (useRulesView.getState().picking ? useRulesView.setState({ picking: null }) : select(null)),
};
