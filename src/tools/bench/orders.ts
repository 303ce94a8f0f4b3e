import { Bench } from 'tinybench';
import { optionsFor } from '../../core/provinces/legalOrders.ts';
import { workload } from './adjudication.ts';
import type { Measure } from './measure.ts';

const UNITS = 30;

/** Lists every legal order of mid-game positions with 30 units or more, each from a new `Situation`. */
export async function measureOrders(): Promise<Measure[]> {
  const all = workload().map(({ situation }) => situation);
  const least = Math.min(UNITS, Math.max(...all.map(({ pieces }) => pieces.length)));
  const positions = all.filter(({ pieces }) => pieces.length >= least);
  const bench = new Bench({ time: 1500, warmupTime: 700, throws: true });
  bench.add('all', () => {
    for (const position of positions) {
      const situation = position.with({});
      for (const piece of situation.pieces) optionsFor(situation, piece);
    }
  });
  const [task] = await bench.run();
  const value = task?.result.state === 'completed' ? task.result.latency.p50 / positions.length : NaN;
  return [{ name: `list-orders-${least}-units`, value, unit: 'ms' }];
}
