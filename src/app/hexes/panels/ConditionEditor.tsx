import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PORT_KINDS, TERRAINS, TOKENS } from '../../../core/hexes/board.ts';
import {
  COMPARISONS,
  type Condition,
  type Group,
  isGroup,
  ISLANDS,
  OWNERS,
  type Test,
} from '../../../core/hexes/house/condition.ts';
import { BUILDING_WORDS, ISLAND_WORDS } from '../../../core/hexes/house/wording.ts';
import { OWNED_KINDS } from '../../../core/hexes/pieces.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips, Select, WholeNumber } from './fields.tsx';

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
const GROUP_WORDS = { all: 'All of these hold', any: 'Any of these holds', not: 'None of these holds (not)' };
const DEEPEST = 4;

interface Props<Kind> {
  readonly value: Kind;
  readonly onChange: (value: Kind) => void;
}

function Details({ value: test, onChange }: Props<Test>): ReactNode {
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

function TestEditor({ value: test, onChange }: Props<Test>): ReactNode {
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
      {'compare' in test && (
        <div className="hex-amount">
          <Select
            label="Comparison"
            values={COMPARISONS}
            value={test.compare}
            onChange={(compare) => onChange({ ...test, compare })}
          />
          <WholeNumber
            label="Amount"
            value={test.value}
            least={0}
            most={999}
            onChange={(value) => onChange({ ...test, value })}
          />
        </div>
      )}
    </div>
  );
}

export function GroupEditor({
  value: group,
  onChange,
  depth = 1,
}: Props<Group> & { depth?: number }): ReactNode {
  const setParts = (of: readonly Condition[]): void => onChange({ ...group, of });
  return (
    <div className="hex-group stack grow" role="group" aria-label={GROUP_WORDS[group.kind]}>
      <Select
        label="How the conditions combine"
        values={['all', 'any', 'not']}
        value={group.kind}
        name={(kind) => GROUP_WORDS[kind]}
        onChange={(kind) => onChange({ ...group, kind })}
      />
      {group.of.map((part, index) => {
        const replace = (next: Condition): void => setParts(group.of.with(index, next));
        return (
          <div key={index} className="hex-condition">
            {isGroup(part) ? (
              <GroupEditor value={part} onChange={replace} depth={depth + 1} />
            ) : (
              <TestEditor value={part} onChange={replace} />
            )}
            {group.of.length > 1 && (
              <Button
                icon={X}
                label="Remove this condition"
                tone="quiet"
                onClick={() => setParts(group.of.toSpliced(index, 1))}
              />
            )}
          </div>
        );
      })}
      <div className="row">
        <Button onClick={() => setParts([...group.of, TESTS.coast[1]])}>Add a condition</Button>
        {depth < DEEPEST && (
          <Button onClick={() => setParts([...group.of, { kind: 'not', of: [TESTS.token[1]] }])}>
            Add a group
          </Button>
        )}
      </div>
    </div>
  );
}

/** A list with nothing ticked can never hold, which is a slip rather than a rule. */
export function hasEmptyList(condition: Condition): boolean {
  if (isGroup(condition)) return condition.of.some(hasEmptyList);
  return Object.values(condition).some((field) => Array.isArray(field) && field.length === 0);
}
