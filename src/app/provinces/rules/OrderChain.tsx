import { type ReactNode, useState, useEffect, useDeferredValue } from 'react';
import { type Explanation, objections } from '../../../core/logic/explanation.ts';
import { LogicBooleanMixin } from '../../../core/logic/LogicBooleanMixin.ts';
import { memoWeak } from '../../../core/memo.ts';
import { ACT_NAMES } from '../../../core/provinces/house/facts.ts';
import { CHAIN_OF } from '../../../core/provinces/house/houseSet.ts';
import { type Inquiry, verdictOn } from '../../../core/provinces/judge.ts';
import { nameOf, nationalUnit, theUnit } from '../../../core/provinces/names.ts';
import {
  STRENGTH,
  CUTS,
  EXTRA_UNITS,
  TRANSIT,
  TAKES_CENTRE,
  RAISED,
} from '../../../core/provinces/rules/question.ts';
import { capitalise } from '../../../core/words.ts';
import { Select } from '../../rules/fields.tsx';
import { type EditRules, MemberControls } from '../../rules/MemberControls.tsx';
import { OtherChains } from '../../rules/OtherChains.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { type ChainRow, ChainTree } from '../../ui/ChainTree.tsx';
import { inTouchWords } from '../../ui/touchWords.ts';
import { useSelection } from '../explore/selection.ts';
import { usePointer } from '../pointer.ts';
import { setRules, currentRules, useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { actsIn, inquiriesFor, provincesDecidedBy, passengerOf, type PointedRule } from './inquiries.ts';
import { useRulesView } from './rulesView.ts';

const CONSULTED = [STRENGTH, CUTS, EXTRA_UNITS, TRANSIT, TAKES_CENTRE, RAISED];

const editRules: EditRules = (change) => setRules(change(currentRules()));

/** By the name of each chain in a tree that is asked the order's own question: whether its members allow. */
function chainsIn(node: Explanation): [string, boolean][] {
  return node.default === null ? [] : [[node.name, !node.default], ...node.members.flatMap(chainsIn)];
}

/** A chain that is asked in two places is unfolded only in the first. */
function withoutRepeats(node: Explanation, seen = new Set<string>()): Explanation {
  if (node.default !== null && seen.has(node.name)) return { ...node, members: [] };
  seen.add(node.name);
  return { ...node, members: node.members.map((member) => withoutRepeats(member, seen)) };
}

const counts = memoWeak<PointedRule['inquiries'], Map<string, number>>(() => new Map());

function countOf(rule: Omit<PointedRule, 'chain' | 'key'>): number {
  const [known, key] = [counts(rule.inquiries), `${rule.allows} ${rule.name}`];
  const count = known.get(key) ?? provincesDecidedBy(rule).length;
  known.set(key, count);
  return count;
}

function Verdict({ inquiry }: { readonly inquiry: Inquiry }): ReactNode {
  const { legal, explanation } = verdictOn(inquiry, { all: true });
  const reasons = [...new Set(objections(explanation).map(({ reason }) => reason))];
  return (
    <Callout tone={legal ? 'yes' : 'no'}>
      <strong>
        {nameOf(inquiry.question.to)}: {legal ? 'allowed' : 'not allowed'}.
      </strong>{' '}
      {reasons[0]}
    </Callout>
  );
}

/** The chain behind one kind of order, as it decides for the selected unit. */
export function OrderChain(): ReactNode {
  const situation = useSituation();
  const { engine, variant, map } = situation;
  const selection = useSelection();
  const acts = actsIn(situation);
  const act = useRulesView((view) => acts.find((each) => each === view.act) ?? acts[0] ?? 'move');
  const inquiries = inquiriesFor(selection, act);
  const [pointed, pinned] = [usePointer(({ place }) => place), useProvinces(({ target }) => target)];
  const only = inquiries.size === 1 ? selection?.province.id : null;
  const [inquiry] = [pointed, pinned, only].flatMap((id) => {
    const place = id ? map.find(id) : undefined;
    return (place && inquiries.get(place.province)) ?? [];
  });
  const outline = engine.outline(CHAIN_OF[act]);
  const own = new Map(chainsIn(outline));
  const [row, setRow] = useState<Pick<PointedRule, 'name' | 'chain' | 'key'> | null>(null);
  const allows = row ? own.get(row.chain) : undefined;
  useEffect(() => {
    useRulesView.setState({
      member: row && allows !== undefined && inquiries.size > 0 ? { ...row, allows, inquiries } : null,
    });
    return () => useRulesView.setState({ member: null });
  }, [row, allows, inquiries]);
  // Counting asks every rule about every province, so it follows a frame after a click.
  const settled = useDeferredValue(inquiries);
  const controls = (each: ChainRow): ReactNode => {
    const adds = own.get(each.chain);
    const reach =
      settled === inquiries && settled.size > 0 && adds !== undefined
        ? { allows: adds, count: countOf({ name: each.node.name, allows: adds, inquiries: settled }) }
        : undefined;
    return (
      engine.find(each.chain) instanceof LogicBooleanMixin && (
        <MemberControls row={each} reach={reach} editRules={editRules} />
      )
    );
  };
  const piece = [...inquiries.values()][0]?.question.piece;
  const passenger = act === 'convoy' && selection && passengerOf(selection);
  const subject =
    piece &&
    (act === 'build'
      ? `A new ${nationalUnit(variant, piece)}`
      : `${capitalise(nationalUnit(variant, piece))} in ${nameOf(piece.location)}`);
  return (
    <>
      <div className="row">
        <h2 className="grow">{subject ?? 'Any unit'}</h2>
        <Select
          label="Kind of order"
          values={acts}
          value={act}
          name={(each) => capitalise(ACT_NAMES[each])}
          onChange={(next) => useRulesView.setState({ act: next })}
        />
      </div>
      <div className="rule-verdict" aria-live="polite">
        {inquiry ? (
          <Verdict inquiry={inquiry} />
        ) : (
          <p className="soft">
            {inTouchWords(
              piece
                ? 'Point at a province to see how these rules decide it, or at a rule to see all that it decides.'
                : 'These rules decide every such order. Click a unit to see them at work.',
            )}
            {passenger && ` It is asked to carry ${theUnit(passenger)}.`}
          </p>
        )}
      </div>
      <ChainTree
        explanation={withoutRepeats(inquiry ? verdictOn(inquiry).explanation : outline)}
        unfolded
        controls={controls}
        onPoint={(each) => setRow(each && { chain: each.chain, name: each.node.name, key: each.node.key })}
      />
      <OtherChains
        engine={engine}
        chains={CONSULTED}
        changed={currentRules().chains.length > 0}
        editRules={editRules}
      />
    </>
  );
}
