import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { AskEach } from './askEach.ts';
import { objections } from './explanation.ts';
import { logic, LogicError } from './logic.ts';
import { LogicBooleanMixin } from './LogicBooleanMixin.ts';
import { RuleEngine } from './RuleEngine.ts';
import { createEngine } from './ruleSets.ts';

function setUp(defaultValue: boolean, members: string[]) {
  const asked: string[] = [];
  const rule = (name: string, test: (n: number) => boolean) =>
    logic<number>({
      name,
      decide: (n) => asked.push(name) > 0 && test(n),
      because: (n) => `${n} is not ${name}.`,
    });
  const chain = new LogicBooleanMixin<number>('chain', defaultValue, { members });
  const engine = new RuleEngine().register(
    chain,
    rule('even', (n) => n % 2 === 0),
    rule('big', (n) => n > 10),
    rule('round', (n) => n % 5 === 0),
  );
  return { engine, chain, asked };
}

describe('a chain', () => {
  it.each([true, false])('answers its default, %s, when it has no member', (value) => {
    expect(setUp(value, []).engine.decide('chain', 1)).toBe(value);
  });

  it.each([
    [true, 4, false, ['even', 'big']],
    [true, 20, true, ['even', 'big', 'round']],
    [false, 11, true, ['even', 'big']],
    [false, 3, false, ['even', 'big', 'round']],
  ])('with default %s answers %i with %s, and stops there', (value, question, answer, expected) => {
    const { engine, asked } = setUp(value, ['even', 'big', 'round']);
    expect(engine.decide('chain', question)).toBe(answer);
    expect(asked).toEqual(expected);
  });

  it('looks members up when deciding, so a replacement reaches it', () => {
    const { engine } = setUp(true, ['big']);
    expect(engine.decide('chain', 5)).toBe(false);
    engine.replace(logic<number>({ name: 'big', decide: (n) => n > 1 }));
    expect(engine.decide('chain', 5)).toBe(true);
  });

  it('follows members that are switched off, reordered or removed', () => {
    const { engine, chain } = setUp(true, ['even', 'big']);
    chain.reorder(['big']);
    expect(engine.explain('chain', 3).reason).toBe('3 is not big.');
    chain.setEnabled('big', false);
    expect(engine.decide('chain', 4)).toBe(true);
    expect(engine.explain('chain', 3).members.map((member) => member.outcome)).toEqual(['off', 'decided']);
    chain.removeMixin('even');
    expect(engine.decide('chain', 3)).toBe(true);
  });

  it('names itself when a member is unknown or leads back to it', () => {
    expect(() => setUp(true, ['odd']).engine.decide('chain', 1)).toThrow(/chain chain names odd/);
    const { engine } = setUp(true, ['inner']);
    engine.register(new LogicBooleanMixin('inner', false));
    expect(engine.decide('chain', 1)).toBe(false);
    engine.mixIn('inner', 'chain');
    expect(() => engine.decide('chain', 1)).toThrow(/contains itself: chain > inner > chain/);
    expect(() => engine.explain('chain', 1)).toThrow(/contains itself/);
  });

  it('stops logic that asks itself', () => {
    const engine = new RuleEngine().register(
      logic({ name: 'loop', decide: (n, rules) => rules.decide('loop', n) }),
    );
    expect(() => engine.decide('loop', 1)).toThrow('loop asks itself without end.');
  });
});

describe('explain', () => {
  it('shows what passed, what decided and what was never asked', () => {
    const explanation = setUp(true, ['even', 'big', 'round']).engine.explain('chain', 4);
    expect(explanation).toMatchObject({ value: false, reason: '4 is not big.', default: true });
    expect(explanation.members.map((member) => member.outcome)).toEqual(['passed', 'decided', 'skipped']);
  });

  it('lists every objection on request', () => {
    const explanation = setUp(true, ['even', 'big', 'round']).engine.explain('chain', 4, { all: true });
    expect(objections(explanation).map((node) => node.name)).toEqual(['big', 'round']);
  });

  it('goes into nested chains and parts', () => {
    const { engine } = setUp(true, ['either', 'digits']);
    const about = (n: number) => String(n).split('').map(Number);
    engine.register(new LogicBooleanMixin('either', false, { members: ['big', 'round'] }));
    engine.register(new AskEach({ name: 'digits', title: 'Every digit is even', ask: 'even', about }));
    expect(engine.explain('chain', 4).reason).toBe('4 is not big. 4 is not round.');
    expect(engine.explain('chain', 23).reason).toBe('3 is not even.');
    expect(engine.explain('chain', 24)).toMatchObject({ value: true, reason: null });
  });
});

describe('rule sets', () => {
  const nothing = () => {};
  const available = [
    { id: 'base', title: 'Base', install: (e) => e.register(new LogicBooleanMixin('chain', true)) },
    {
      id: 'a',
      title: 'A',
      needs: ['base'],
      install: (e) => e.mixIn('chain', { name: 'no', decide: () => false }),
    },
    { id: 'b', title: 'B', install: nothing },
    { id: 'ab', title: 'A and B', joins: ['a', 'b'], install: nothing },
    { id: 'c', title: 'C', excludes: ['a'], install: nothing },
  ];

  it('load after their needs, and bridges load by themselves', () => {
    const engine = createEngine(available, ['a', 'b']);
    expect(engine.ruleSets.map(({ id }) => id)).toEqual(['base', 'a', 'b', 'ab']);
    expect(engine.explain('chain', 0).members[0]).toMatchObject({ name: 'no', ruleSet: 'a', value: false });
  });

  it('explain an exclusion, a missing need and an unknown name', () => {
    expect(() => createEngine(available, ['c', 'a'])).toThrow('The rule set A cannot be used with C.');
    expect(() => new RuleEngine().load(available[1])).toThrow(/needs base/);
    expect(() => createEngine(available, ['z'])).toThrow(/no rule set "z".*base, a, b, c/);
  });
});

describe('a member that answers with no boolean', () => {
  const ask = (defaultValue: boolean, answer: unknown) => {
    const chain = new LogicBooleanMixin('chain', defaultValue, { members: ['loose'] });
    const engine = new RuleEngine().register(chain, { name: 'loose', decide: () => answer });
    return [
      () => engine.decide('chain', 0),
      () => engine.explain('chain', 0).value,
      () => engine.decide('loose', 0),
    ];
  };

  it.each([undefined, null, 0, '', 1, 'yes', {}])(
    '%j counts by its truth value, in either kind of chain',
    (answer) => {
      const answers = [...ask(true, answer), ...ask(false, answer)].map((call) => call());
      expect(answers).toEqual(Array(6).fill(Boolean(answer)));
    },
  );

  it('is named in an error if that is a promise', () => {
    for (const call of [...ask(true, Promise.resolve(false)), ...ask(false, Promise.resolve(false))]) {
      expect(call).toThrow(LogicError);
      expect(call).toThrow('loose answered with a promise');
    }
  });
});

describe('nested chains', () => {
  function nested(depth: number) {
    const engine = new RuleEngine().register({ name: 'c0', decide: () => false });
    for (let at = 1; at <= depth; at++)
      engine.register(new LogicBooleanMixin(`c${at}`, true, { members: [`c${at - 1}`] }));
    return engine;
  }

  it('look each name up a fixed number of times', () => {
    const engine = nested(1000);
    const find = vi.spyOn(engine, 'find');
    expect(engine.decide('c1000', 0)).toBe(false);
    expect(objections(engine.explain('c1000', 0))).toMatchObject([{ name: 'c0' }]);
    expect(find).toHaveBeenCalledTimes(2000);
  });

  it('are answered up to a limit, and refused past it', () => {
    expect(nested(1200).explain('c1200', 0).value).toBe(false);
    expect(() => nested(20_000).decide('c20000', 0)).toThrow('nest more than 1200 deep');
  });
});

it('any nest of chains decides as its explanation does', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.boolean(),
      fc.tuple(fc.boolean(), fc.array(tie('tree'), { maxLength: 3 })),
    ),
  }));
  const valueOf = (node) =>
    typeof node === 'boolean' ? node : node[0] ? node[1].every(valueOf) : node[1].some(valueOf);
  for (const root of fc.sample(tree, { seed: 3, numRuns: 2000 })) {
    const engine = new RuleEngine();
    const add = (node, name: string): string => {
      if (typeof node === 'boolean') engine.register({ name, decide: () => node });
      else
        engine.register(
          new LogicBooleanMixin(name, node[0], {
            members: node[1].map((member, at) => add(member, name + at)),
          }),
        );
      return name;
    };
    add(root, 'c');
    expect([engine.decide('c', 0), engine.explain('c', 0).value]).toEqual([valueOf(root), valueOf(root)]);
  }
});
