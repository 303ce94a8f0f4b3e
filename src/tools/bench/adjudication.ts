import { existsSync } from 'node:fs';
import { readFolder, readInputFile } from '../../cli/disk.ts';
import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import { readCaseFile } from '../../formats/cases/readCaseFile.ts';
import { setUpCase } from '../../formats/cases/setUpCase.ts';
import { findPacks } from '../../formats/jdip/findPacks.ts';
import { findVariant, readPack } from '../../formats/jdip/readPack.ts';
import { peerTurn } from './adjudicationPeer.ts';
import { playedTurns, seededPick, type Turn } from './adjudicationTurns.ts';
import { corpusPath, type Measure } from './measure.ts';

const TURNS = 150;
const ROUNDS = 9;
const ROUND_MS = 300;
const WARM_UP_MS = 1000;

/** The corpus's turns, or else as many from ten games played at random. Paths are from the project's root. */
export function workload(): Turn[] {
  const variants = findPacks(readFolder('public/packs/europe')).packs.flatMap(
    (files) => readPack(files).variants,
  );
  const variant = findVariant(variants, 'Standard')?.variant;
  if (!variant) throw new Error('The bundled Standard variant is missing.');
  const engine = provinceEngine();
  const path = corpusPath('answers/standard-turns.txt');
  if (existsSync(path))
    return readCaseFile(readInputFile(path)).cases.map((text) => setUpCase(text, variant, engine));
  const pick = seededPick(1901);
  return Array.from({ length: 10 }).flatMap(() =>
    playedTurns(new Situation(variant, engine), 50, pick)
      .filter(({ situation }) => situation.phase.phase === 'movement')
      .slice(0, TURNS / 10),
  );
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

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Both sides play the same turns, those that js-diplomacy can finish, in alternating rounds of equal length. */
export async function measureAdjudication(): Promise<Measure[]> {
  const turns = workload().filter(resolves);
  const [ours, theirs] = [turns.map(ourTurn), turns.map(peerTurn)];
  for (const side of [ours, theirs]) turnsPerSecond(side, WARM_UP_MS);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: turnsPerSecond(ours, ROUND_MS),
    theirs: turnsPerSecond(theirs, ROUND_MS),
  }));
  const [ourRate, theirRate] = [
    median(rounds.map((round) => round.ours)),
    median(rounds.map((round) => round.theirs)),
  ];
  return [
    { name: 'adjudication-workload', value: turns.length, unit: 'turns' },
    { name: 'adjudication', value: ourRate, unit: 'turns/s' },
    { name: 'adjudication-js-diplomacy', value: theirRate, unit: 'turns/s' },
    { name: 'adjudication-vs-js-diplomacy', value: ourRate / theirRate, unit: 'ratio' },
  ];
}
