import {
  Eraser,
  Lasso,
  Merge,
  Mountain,
  Slice,
  Spline,
  TextCursorInput,
  Trees,
  WavesHorizontal,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { addTo } from '../../../core/groups.ts';
import { hasCanal } from '../../../core/provinces/design/coasts.ts';
import { isUnnamed, type Design } from '../../../core/provinces/design/design.ts';
import { surveyOf, type Link } from '../../../core/provinces/design/links.ts';
import { withoutException } from '../../../core/provinces/design/mapEdits.ts';
import { pluralOf, provinceIdOf } from '../../../core/provinces/order.ts';
import type { Province, ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { capitalise, counted, listOf } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useScene } from '../selectors.ts';
import { redesign, setDesigning, useDesigning, type MapTool } from './designing.ts';
import { provinceBeingNamed } from './Field.tsx';
import { nameNext, ProvinceForm } from './ProvinceForm.tsx';
import { QuestionForm } from './Questions.tsx';
import './design.css';

const TOOLS: readonly { readonly value: MapTool; readonly Icon: LucideIcon; readonly name: string }[] = [
  { value: 'name', Icon: TextCursorInput, name: 'Name' },
  { value: 'split', Icon: Slice, name: 'Split' },
  { value: 'merge', Icon: Merge, name: 'Merge' },
  { value: 'island', Icon: Lasso, name: 'Island' },
  { value: 'drag', Icon: Spline, name: 'Drag' },
  { value: 'land', Icon: Trees, name: 'Land' },
  { value: 'sea', Icon: WavesHorizontal, name: 'Sea' },
  { value: 'impassable', Icon: Mountain, name: 'Impassable' },
];

const TOOL_OPTIONS = TOOLS.map(({ value, Icon, name }) => ({
  value,
  label: (
    <>
      <Icon size={18} aria-hidden />
      {name}
    </>
  ),
}));

/** Each pair of provinces whose links are not those of the drawing, in words. */
export function exceptionsOf(
  design: Design,
  map: ProvinceMap,
): { a: Province; b: Province; isAdded: boolean; text: string }[] {
  const { added, removed } = surveyOf(design);
  return [added, removed].flatMap((links) => {
    const pairs = new Map<string, Link[]>();
    for (const link of links) addTo(pairs, [link.from, link.to].map(provinceIdOf).toSorted().join(' '), link);
    return [...pairs.values()].flatMap(([first, ...others]) => {
      if (!first) return [];
      const [a, b] = [map.province(provinceIdOf(first.from)), map.province(provinceIdOf(first.to))];
      const units = capitalise(listOf([...new Set([first, ...others].map(({ unit }) => pluralOf(unit)))]));
      const way = others.some(({ from }) => provinceIdOf(from) === b.id)
        ? `between ${a.name} and ${b.name}`
        : `from ${a.name} to ${b.name}`;
      return {
        a,
        b,
        isAdded: links === added,
        text: `${units} ${links === added ? 'also cross' : 'do not cross'} ${way}`,
      };
    });
  });
}

function ExceptionList({ design }: { readonly design: Design }): ReactNode {
  const { map } = useScene().variant;
  const exceptions = exceptionsOf(design, map);
  const canals = design.document.provinces.filter((province) =>
    hasCanal(province, surveyOf(design).drawn.shores.get(province.id)),
  );
  return (
    <section className="stack tight">
      <h3>Exceptions to the drawing</h3>
      <p className="soft small">
        Links follow the lines. For a land bridge or a closed border, choose a province and then “Links and
        borders”.
      </p>
      <ul className="plain-list small" aria-label="Exceptions">
        {canals.length > 0 && <li>A canal joins the coasts of {listOf(canals.map(({ name }) => name))}.</li>}
        {exceptions.map(({ a, b, text }) => (
          <li key={text} className="row">
            <span className="grow">{text}.</span>
            <Button
              icon={Eraser}
              tone="quiet"
              label={`Follow the drawing between ${a.name} and ${b.name}`}
              onClick={() => redesign((before) => withoutException(before, a.id, b.id))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Refusal(): ReactNode {
  const refusal = useDesigning((state) => state.refusal);
  return (
    refusal && (
      <div className="design-refusal">
        <Callout tone="no" role="alert">
          {refusal}
        </Callout>
      </div>
    )
  );
}

export function DrawPanel({ design }: { readonly design: Design }): ReactNode {
  const { tool, selected, question } = useDesigning();
  const { provinces } = design.document;
  const province = provinces.find(({ id }) => id === selected);
  useEffect(() => {
    const halfNamed = provinceBeingNamed();
    if (halfNamed !== undefined && useDesigning.getState().selected === null)
      setDesigning({ selected: halfNamed });
  }, []);
  const unnamed = provinces.filter(isUnnamed).length;
  return (
    <>
      <div className="design-tools">
        <Choice
          label="Tool"
          options={TOOL_OPTIONS}
          value={tool}
          onChange={(value) =>
            setDesigning({ tool: value, naming: false, ...(value === 'merge' && { selected: null }) })
          }
        />
      </div>
      <Refusal />
      {question?.design === design ? (
        <QuestionForm question={question} />
      ) : (
        province && <ProvinceForm design={design} province={province} />
      )}
      {unnamed > 0 && (
        <div className="row">
          <span className="grow small">
            {counted(unnamed, 'province has', 'provinces have')} no name yet. Enter takes a name and goes to
            the next.
          </span>
          <Button
            onClick={() => {
              setDesigning({ tool: 'name' });
              nameNext(null);
            }}
          >
            Name them
          </Button>
        </div>
      )}
      <ExceptionList design={design} />
    </>
  );
}
