import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureAdjudication } from './adjudication.ts';
import { measureDesign } from './design.ts';
import { measureGrowth } from './growth.ts';
import { measureHexes } from './hexes.ts';
import { measureInteraction } from './interaction.ts';
import { measureLoading } from './loading.ts';
import type { Measure } from './measure.ts';
import { measureOrders } from './orders.ts';
import { measureReview } from './review.ts';
import { measureTracing } from './tracing.ts';

const SUITES: Readonly<Record<string, () => Promise<Measure[]>>> = {
  // First, so that neither side of the race starts with code tuned for other work.
  adjudication: measureAdjudication,
  orders: measureOrders,
  review: measureReview,
  design: measureDesign,
  hexes: measureHexes,
  interaction: measureInteraction,
  loading: measureLoading,
  tracing: measureTracing,
  growth: measureGrowth,
};

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const measures: Measure[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
  const suite = SUITES[name];
  if (!suite) {
    console.error(`There is no suite "${name}". The suites are: ${Object.keys(SUITES).join(', ')}.`);
    process.exit(2);
  }
  console.error(`Measuring ${name}…`);
  for (const measure of await suite())
    measures.push({ ...measure, value: Number(measure.value.toPrecision(3)) });
}

const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Node ${process.version}`;
if (values.json) console.log(JSON.stringify({ machine, measures }, null, 2));
else
  console.log(
    [machine, ...measures.map(({ name, value, unit }) => `${name.padEnd(47)} ${value} ${unit}`)].join('\n'),
  );
