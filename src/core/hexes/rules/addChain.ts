import type { Logic, LogicName } from '../../logic/logic.ts';
import { LogicBooleanMixin } from '../../logic/LogicBooleanMixin.ts';
import type { RuleEngine } from '../../logic/RuleEngine.ts';

/** Registers a chain and mixes in its first members. Logic that is already registered is used by name. */
export function addChain<Question>(
  engine: RuleEngine,
  name: LogicName<Question>,
  defaultValue: boolean,
  title: string,
  members: readonly (Logic<NoInfer<Question>> | LogicName<NoInfer<Question>>)[],
): void {
  engine.register(new LogicBooleanMixin<Question>(name, defaultValue, { title }));
  for (const member of members) {
    engine.mixIn(name, typeof member !== 'string' && engine.find(member.name) ? member.name : member);
  }
}
