import type { ReactNode } from 'react';
import { PORT_KINDS, TERRAINS, TOKENS } from '../../../core/hexes/board.ts';
import { SCORERS, ISLANDS, OWNERS, type Condition, type Test } from '../../../core/hexes/house/condition.ts';
import { SCORER_WORDS, BUILDING_WORDS, ISLAND_WORDS } from '../../../core/hexes/house/wording.ts';
import { OWNED_KINDS } from '../../../core/hexes/pieces.ts';
import { isGroup } from '../../../core/logic/conditions.ts';
import { Chips, Select } from '../../rules/fields.tsx';
import { AmountEditor, asGroup, GroupEditor, type EditorProps } from '../../rules/GroupEditor.tsx';
import { currentScenario } from '../state/boards.ts';
import { useDerived } from '../state/store.ts';

/** Each kind of test, with its name in the form and the values that it starts with. */
const TESTS: Readonly<Record<Test['kind'], readonly [string, Test]>> = {
  pips: ['Pips', { kind: 'pips', compare: 'at most', value: 10 }],
  distance: ['Distance to a building', { kind: 'distance', owner: 'any', compare: 'at least', value: 3 }],
  terrain: ['Terrain touched', { kind: 'terrain', terrains: ['forest'], compare: 'at least', value: 1 }],
  coast: ['On the coast', { kind: 'coast' }],
  port: ['At a port', { kind: 'port', ports: PORT_KINDS }],
  token: ['Token touched', { kind: 'token', tokens: [6, 8] }],
  island: ['Island', { kind: 'island', island: 'largest' }],
  pieces: ['Number of own pieces', { kind: 'pieces', piece: 'settlement', compare: 'at most', value: 4 }],
  opposingPieces: [
    'Number of opponents’ pieces',
    { kind: 'opposingPieces', piece: 'city', compare: 'at least', value: 1 },
  ],
  beside: [
    'Pieces beside it',
    { kind: 'beside', owner: 'opposing', pieces: ['settlement', 'city'], compare: 'at least', value: 1 },
  ],
  score: ['Score', { kind: 'score', whose: 'own', compare: 'at most', value: 2 }],
  region: ['Region', { kind: 'region', region: '' }],
};

export const FIRST_TEST = TESTS.pips[1];

const TEST_KINDS = Object.values(TESTS).map(([, { kind }]) => kind);

function Details({ value: test, onChange }: EditorProps<Test>): ReactNode {
  const regions = useDerived(currentScenario)?.board.regions?.map(({ name }) => name) ?? [];
  switch (test.kind) {
    case 'score':
      return (
        <Select
          label="Whose score"
          values={SCORERS}
          value={test.whose}
          name={(whose) => `of ${SCORER_WORDS[whose]}`}
          onChange={(whose) => onChange({ ...test, whose })}
        />
      );
    case 'region':
      return (
        <Select
          label="Which region"
          values={[...new Set([test.region, ...regions])]}
          value={test.region}
          name={(name) => name || (regions.length > 0 ? 'Choose one' : 'Paint one in the Workshop tab')}
          onChange={(region) => onChange({ ...test, region })}
        />
      );
    case 'beside':
      return (
        <>
          <Select
            label="Whose pieces"
            values={OWNERS}
            value={test.owner}
            name={(owner) => ({ any: 'anyone’s', own: 'own', opposing: 'opposing' })[owner]}
            onChange={(owner) => onChange({ ...test, owner })}
          />
          <Chips
            label="Kinds of piece"
            values={OWNED_KINDS}
            chosen={test.pieces}
            onChange={(pieces) => onChange({ ...test, pieces })}
          />
        </>
      );
    case 'distance':
      return (
        <Select
          label="Whose building"
          values={OWNERS}
          value={test.owner}
          name={(owner) => `nearest ${BUILDING_WORDS[owner]}`}
          onChange={(owner) => onChange({ ...test, owner })}
        />
      );
    case 'pieces':
    case 'opposingPieces':
      return (
        <Select
          label="Kind of piece"
          values={OWNED_KINDS}
          value={test.piece}
          onChange={(piece) => onChange({ ...test, piece })}
        />
      );
    case 'island':
      return (
        <Select
          label="Which island"
          values={ISLANDS}
          value={test.island}
          name={(island) => ISLAND_WORDS[island]}
          onChange={(island) => onChange({ ...test, island })}
        />
      );
    case 'terrain':
      return (
        <Chips
          label="Terrains"
          values={TERRAINS}
          chosen={test.terrains}
          onChange={(terrains) => onChange({ ...test, terrains })}
        />
      );
    case 'port':
      return (
        <Chips
          label="Ports"
          values={PORT_KINDS}
          chosen={test.ports}
          name={(port) => (port === 'any' ? '3:1' : port)}
          onChange={(ports) => onChange({ ...test, ports })}
        />
      );
    case 'token':
      return (
        <Chips<number>
          label="Tokens"
          values={TOKENS}
          chosen={test.tokens}
          onChange={(tokens) => onChange({ ...test, tokens })}
        />
      );
    default:
      return null;
  }
}

function TestEditor({ value: test, onChange }: EditorProps<Test>): ReactNode {
  return (
    <div className="row grow">
      <Select
        label="Condition"
        values={TEST_KINDS}
        value={test.kind}
        name={(kind) => TESTS[kind][0]}
        onChange={(kind) => onChange(TESTS[kind][1])}
      />
      <Details value={test} onChange={onChange} />
      {'compare' in test && <AmountEditor value={test} onChange={onChange} />}
    </div>
  );
}

export function ConditionEditor({ value, onChange }: EditorProps<Condition>): ReactNode {
  return (
    <GroupEditor<Test>
      value={asGroup(value)}
      onChange={onChange}
      editTest={(props) => <TestEditor {...props} />}
      fresh={[TESTS.coast[1], TESTS.token[1]]}
    />
  );
}

/** A list with nothing ticked can never hold, which is a slip rather than a rule. */
export function hasEmptyList(condition: Condition): boolean {
  if (isGroup(condition)) return condition.of.some(hasEmptyList);
  return Object.values(condition).some((field) => Array.isArray(field) && field.length === 0);
}
