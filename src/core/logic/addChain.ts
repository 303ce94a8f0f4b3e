import type { Logic, LogicName } from './logic.ts';
import { LogicBooleanMixin, type ChainOptions } from './LogicBooleanMixin.ts';
import type { RuleEngine } from './RuleEngine.ts';

/** Registers a chain and mixes in its first members. Logic that is already registered is used by name. */
export function addChain<Question>(
  engine: RuleEngine,
  name: LogicName<Question>,
  defaultValue: boolean,
  title: string,
  members: readonly (Logic<NoInfer<Question>> | LogicName<NoInfer<Question>>)[],
  because?: ChainOptions<NoInfer<Question>>['because'],
): void {
  engine.register(new LogicBooleanMixin<Question>(name, defaultValue, { title, because }));
  for (const member of members) {
    engine.mixIn(name, typeof member !== 'string' && engine.find(member.name) ? member.name : member);
  }
}
