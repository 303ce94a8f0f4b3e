import { yearIndex, type Phase, yearAt, type PhaseType, PHASE_TYPES } from '../../../core/provinces/phase.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { type Draft, cite } from '../foreign/Draft.ts';
import type { PhpMethod } from './Classes.ts';
import { phpName, children, lineOfNode } from './php.ts';
import { type PhpValue, textIn, type Scope, returnedBy } from './phpValues.ts';

interface Dated {
  readonly season: string;
  /** On the unbroken scale. */
  readonly year: number;
}

function dateIn(label: PhpValue): Dated | null {
  const [, word = 'year', digits, era] =
    /^\s*(?:(\p{L}+)[,:]?\s+)?(-?\d{1,6})\s*(BC)?[\s.A-Z]*$/u.exec(textIn(label) ?? '') ?? [];
  const season = word.toLowerCase().replace('autumn', 'fall');
  return digits === undefined ? null : { season, year: era ? yearIndex(-Number(digits)) : Number(digits) };
}

/** The site has two turns to a round, with builds after the second. `turnAsDate` only names them. */
export function readDates(
  method: PhpMethod | undefined,
  scope: Scope,
  draft: Draft,
): Pick<Variant, 'start' | 'calendar'> {
  const label = (turn: number): PhpValue =>
    returnedBy(method?.body, (name) =>
      name === phpName(children(method?.node, 'arguments')[0]) ? turn : scope(name),
    );
  // The first turns may have names of their own.
  const [first, second, third] = [2, 3, 4].map((turn) => dateIn(label(turn)));
  const years = first && third ? third.year - first.year : 0;
  const gap = first && second ? second.year - first.year : 0;
  if (
    !first ||
    !second ||
    years < 1 ||
    years > 1000 ||
    gap < 0 ||
    gap >= years ||
    (gap === 0 && first.season === second.season)
  ) {
    const year = Number(/\b[1-9]\d{3}\b/.exec(textIn(label(0)) ?? '')?.[0] ?? 1901);
    if (method)
      draft.notModelled.add(
        `Its turns have names of their own (${cite(lineOfNode(method.owner.file, method.node))}). Here they are springs and falls from ${year}.`,
      );
    return { start: { year, season: 'spring', phase: 'movement' } };
  }
  const start: Phase = { year: yearAt(first.year - years), season: first.season, phase: 'movement' };
  if (years === 1 && first.season === 'spring' && second.season === 'fall') return { start };
  const early = (phase: PhaseType): Phase => ({ year: 0, season: first.season, phase });
  const late = (phase: PhaseType): Phase => ({ year: gap, season: second.season, phase });
  return {
    start,
    calendar: {
      phases: [early('movement'), early('retreat'), ...PHASE_TYPES.map(late)],
      years,
      origin: start.year,
    },
  };
}
