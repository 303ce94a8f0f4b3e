import * as v from 'valibot';
import { addTo } from '../../core/groups.ts';
import { counted } from '../../core/words.ts';
import { type InputFile, baseName, textFile, checkFileSize } from '../files.ts';
import { InputError } from '../InputError.ts';
import { validate, readJson } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { atMost } from '../schemas.ts';
import { lineFinder, decodeText, splitLines } from '../text.ts';

// Games that come as JSON are written out as the plain text that `splitGame` reads. Nothing else of them is kept.

const word = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/[\r\n]+/g, ' ')),
);
const byPower = v.nullish(v.record(word, v.nullish(v.array(word), [])), {});

const SavedGameSchema = v.object({
  map: v.optional(word),
  phases: atMost(
    v.object({
      name: word,
      state: v.nullish(v.object({ units: byPower, centers: byPower }), {}),
      orders: byPower,
      results: v.nullish(v.record(v.string(), v.array(v.nullish(word, ''))), {}),
    }),
    LIMITS.turns,
    'phases',
  ),
});

function listing(title: string, lists: Readonly<Record<string, readonly string[]>>): string[] {
  const lines = Object.entries(lists).flatMap(([power, items]) =>
    items.length > 0 ? `${power}: ${items.join(', ')}` : [],
  );
  return lines.length > 0 ? [title, ...lines] : [];
}

/** A game saved by the Python package `diplomacy`. */
function ofPython(file: InputFile): string[] {
  const { map, phases } = validate(readJson(file), SavedGameSchema);
  const turns = phases.flatMap(({ name, state, orders, results }) => {
    const lines = Object.entries(orders).flatMap(([power, given]) =>
      given.map((order) => {
        const unit = order.split(' ', 2).join(' ');
        const marks = Object.hasOwn(results, unit)
          ? (results[unit] ?? []).map((mark) => mark.replace(/^\d+:/, '')).filter(Boolean)
          : null;
        return `${power}: ${order.replace(/ VIA$/, ' via convoy')}${marks ? ` (*${marks.join(', ') || 'ok'}*)` : ''}`;
      }),
    );
    return /\d/.test(name)
      ? [
          '',
          name,
          ...listing('Units:', state.units),
          ...listing('Centres:', state.centers),
          'Orders:',
          ...lines,
        ]
      : [];
  });
  return [...(map ? [`Variant: ${baseName(map).replace(/\.map$/, '')}`] : []), ...turns];
}

const place = v.nullish(word, '');
const order = {
  type: word,
  from: place,
  to: place,
  coast: place,
  result: place,
  result_reason: place,
  unit_type: place,
};
const OrdersSchema = v.record(
  word,
  v.record(word, v.object({ ...order, retreat: v.nullish(v.object(order)) })),
);
const UnitsSchema = v.record(
  word,
  v.record(
    word,
    v.union([
      v.pipe(
        word,
        v.transform((type) => ({ type, coast: '' })),
      ),
      v.object({ type: word, coast: place }),
    ]),
  ),
);

/** The source of a game's page on Backstabbr. */
function ofBackstabbr(text: string, file: string): string[] {
  const variable = <Output>(name: string, schema: v.GenericSchema<unknown, Output>): Output => {
    const found = new RegExp(`\\bvar\\s+${name}\\s*=\\s*(\\{[^;]*\\})\\s*;`).exec(text);
    // Blank lines keep a fault on its own line.
    const json = '\n'.repeat(lineFinder(text)(found?.index ?? 0) - 1) + (found?.[1] ?? '{}');
    return validate(readJson(textFile(file, json)), schema);
  };
  const units = variable('unitsByPlayer', UnitsSchema);
  const centres = new Map<string, string[]>();
  for (const [centre, power] of Object.entries(variable('territories', v.record(word, word))))
    addTo(centres, power, centre);
  const withCoast = (at: string, coast: string): string => (coast ? `${at}/${coast}` : at);
  const unitAt = (power: string, at: string): string =>
    `${units[power]?.[at]?.type ?? ''} ${withCoast(at, units[power]?.[at]?.coast ?? '')}`.trim();
  const orders = Object.entries(variable('orders', OrdersSchema)).flatMap(([power, own]) =>
    Object.entries(own).flatMap(
      ([at, { type, from, to, coast, result, result_reason: reason, unit_type: built, retreat }]) => {
        const unit = unitAt(power, at);
        const wordings = new Map([
          ['MOVE', `${unit} - ${withCoast(to, coast)}`],
          ['SUPPORT', `${unit} S ${from}${to && to !== from ? ` - ${to}` : ''}`],
          ['CONVOY', `${unit} C ${from} - ${to}`],
          ['BUILD', `Build ${built} ${withCoast(at, coast)}`],
        ]);
        // The page gives a support that matches no move the same mark as one that is cut.
        const failure = type === 'SUPPORT' && !/cut/i.test(reason) ? 'void' : 'failed';
        const mark =
          retreat || /\bdislodged\b/i.test(reason)
            ? 'dislodged'
            : result === 'FAILS'
              ? failure
              : result && 'ok';
        const retreats = retreat
          ? [
              `${power}: ${retreat.to ? `${unit} retreats to ${withCoast(retreat.to, retreat.coast)}` : `Disband ${unit}`}`,
            ]
          : [];
        return [`${power}: ${wordings.get(type) ?? `${unit} ${type}`}${mark && ` (*${mark}*)`}`, ...retreats];
      },
    ),
  );
  const title = /<meta[^>]{0,200}og:title[^>]{0,400}>/.exec(text)?.[0] ?? '';
  const listed = Object.entries(units).map(
    ([power, own]) => [power, Object.keys(own).map((at) => unitAt(power, at))] as const,
  );
  return [
    [...title.matchAll(/(?:spring|summer|fall|autumn|winter),? \d{4}/gi)].at(-1)?.[0] ?? '',
    ...listing('Units:', Object.fromEntries(listed)),
    ...listing('Centres:', Object.fromEntries(centres)),
    'Orders:',
    ...orders,
  ];
}

export interface GameText {
  readonly file: string;
  readonly lines: readonly string[];
  /** It was written out from data, so a power's line among the orders is an order, however it reads. */
  readonly fromData?: boolean;
  /** The line of the file that one of `lines` came from. Both count from 1. */
  readonly lineInFile: (line: number) => number;
}

/** A game in any of the forms that are read, as lines of text. */
export function gameTextOf(input: InputFile): GameText {
  const { path: file, bytes } = input;
  checkFileSize(file, bytes.length, LIMITS.gameBytes);
  const { text } = decodeText(bytes, file);
  const written = /^\s*\{/.test(text)
    ? ofPython(input)
    : /\bvar\s+unitsByPlayer\b/.test(text)
      ? ofBackstabbr(text, file)
      : null;
  const lines = written ?? splitLines(text);
  if (lines.length > LIMITS.gameLines)
    throw new InputError(
      { file },
      `This has more than ${counted(LIMITS.gameLines, 'line')}, which is the limit for a game.`,
    );
  const found = (line: number): number =>
    text.indexOf(lines[line - 1]?.replace(/^[^:]*: | \(\*.*/g, '') ?? '');
  return {
    file,
    lines,
    fromData: written !== null,
    lineInFile: (line) =>
      written ? lineFinder(text)(Math.max(found(line), text.search(/\borders\b/))) : line,
  };
}
