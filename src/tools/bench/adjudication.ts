import { existsSync } from 'node:fs';
import { readInputFile } from '../../cli/disk.ts';
import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import type { Season } from '../../core/provinces/phase.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import { readCaseFile } from '../../formats/cases/readCaseFile.ts';
import { setUpCase } from '../../formats/cases/setUpCase.ts';
import { findVariant } from '../../formats/variants/chooseVariant.ts';
import { peerTurn } from './adjudicationPeer.ts';
import { playedTurns, seededPick, type Turn } from './adjudicationTurns.ts';
import { corpusPath, percentile, type Measure } from './measure.ts';
import { bundledVariants } from './packs.ts';

const TURNS = 150;
const ROUNDS = 9;
const ROUND_MS = 300;
const WARM_UP_MS = 1000;

function standardStart(): Situation {
  const variant = findVariant(bundledVariants(), 'Standard')?.variant;
  if (!variant) throw new Error('The bundled Standard variant is missing.');
  return new Situation(variant, provinceEngine());
}

/** One season's movement turns, from ten games played at random. */
function generatedTurns(start: Situation, season: Season): Turn[] {
  const pick = seededPick(1901);
  return Array.from({ length: 10 }).flatMap(() =>
    playedTurns(start, 75, pick)
      .filter(({ situation: { phase } }) => phase.phase === 'movement' && phase.season === season)
      .slice(0, TURNS / 10),
  );
}

/** The corpus's turns, which are all in the spring, or else generated ones like them. */
export function workload(start = standardStart()): Turn[] {
  const path = corpusPath('answers/standard-turns.txt');
  if (!existsSync(path)) return generatedTurns(start, 'spring');
  return readCaseFile(readInputFile(path)).cases.map((text) => setUpCase(text, start.variant, start.engine));
}

/** From plain units and orders to the next position, with nothing kept from the run before. */
function ourTurn({ situation: { variant, engine, phase, position }, orders }: Turn): () => boolean {
  return () => adjudicate(new Situation(variant, engine, phase, position), orders).results.length > 0;
}

function resolves(turn: Turn): boolean {
  try {
    return peerTurn(turn)();
  } catch {
    return false;
  }
}

function turnsPerSecond(turns: readonly (() => boolean)[], milliseconds: number): number {
  const start = performance.now();
  let resolved = 0;
  do for (const turn of turns) if (turn()) resolved++;
  while (performance.now() - start < milliseconds);
  return (resolved * 1000) / (performance.now() - start);
}

/** Both sides play the same turns, those that js-diplomacy can finish, in alternating rounds of equal length. */
function race(offered: readonly Turn[]): { turns: number; ours: number; theirs: number } {
  const turns = offered.filter(resolves);
  const [ours, theirs] = [turns.map(ourTurn), turns.map(peerTurn)];
  for (const side of [ours, theirs]) turnsPerSecond(side, WARM_UP_MS);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: turnsPerSecond(ours, ROUND_MS),
    theirs: turnsPerSecond(theirs, ROUND_MS),
  }));
  return {
    turns: turns.length,
    ours: percentile(
      rounds.map((round) => round.ours),
      0.5,
    ),
    theirs: percentile(
      rounds.map((round) => round.theirs),
      0.5,
    ),
  };
}

/** A fall turn also settles ownership and victory, so it is measured apart. */
export async function measureAdjudication(): Promise<Measure[]> {
  const start = standardStart();
  const spring = race(workload(start));
  const fall = race(generatedTurns(start, 'fall'));
  return [
    { name: 'adjudication-workload', value: spring.turns, unit: 'turns' },
    { name: 'adjudication', value: spring.ours, unit: 'turns/s' },
    { name: 'adjudication-js-diplomacy', value: spring.theirs, unit: 'turns/s' },
    { name: 'adjudication-vs-js-diplomacy', value: spring.ours / spring.theirs, unit: 'ratio' },
    { name: 'adjudication-fall-vs-js-diplomacy', value: fall.ours / fall.theirs, unit: 'ratio' },
  ];
}
