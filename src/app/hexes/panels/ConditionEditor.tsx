import type { ReactNode } from 'react';
import { PORT_KINDS, TERRAINS, TOKENS } from '../../../core/hexes/board.ts';
import { type Condition, ISLANDS, OWNERS, type Test } from '../../../core/hexes/house/condition.ts';
import { BUILDING_WORDS, ISLAND_WORDS } from '../../../core/hexes/house/wording.ts';
import { OWNED_KINDS } from '../../../core/hexes/pieces.ts';
import { isGroup } from '../../../core/logic/conditions.ts';
import { Select, Chips } from '../../rules/fields.tsx';
import { type EditorProps, AmountEditor, GroupEditor, asGroup } from '../../rules/GroupEditor.tsx';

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
};

export const FIRST_TEST = TESTS.pips[1];

const TEST_KINDS = Object.values(TESTS).map(([, { kind }]) => kind);
function Details({ value: test, onChange }: EditorProps<Test>): ReactNode {
  switch (test.kind) {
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
