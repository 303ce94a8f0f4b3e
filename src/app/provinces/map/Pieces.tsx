import { memo, type KeyboardEvent, type ReactNode } from 'react';
import { distance, type Point } from '../../../core/geometry/points.ts';
import { nameOf, nationalUnit } from '../../../core/provinces/names.ts';
import { provinceIdOf, type Unit } from '../../../core/provinces/order.ts';
import type { Position } from '../../../core/provinces/variant.ts';
import { point } from '../pointer.ts';
import { useScene, type Scene } from '../selectors.ts';
import { inUnits, UnitToken } from './UnitToken.tsx';

interface Props {
  readonly position: Position;
  /** The province whose unit is ringed. */
  readonly selected?: string | null;
}

interface Token {
  readonly unit: Unit;
  readonly at: Point;
  readonly dislodged: boolean;
}

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The units. They are one stop for the Tab key, and the arrow keys go from one to the next. */
export const Pieces = memo(function Pieces({ position, selected = null }: Props): ReactNode {
  const scene = useScene();
  const { geography } = scene;
  const tokens: Token[] = [
    ...position.units.map((unit) => ({ unit, at: geography.anchor(unit.at), dislodged: false })),
    ...position.dislodged.map((unit) => ({ unit, at: geography.dislodgedAnchor(unit.at), dislodged: true })),
  ];
  const chosen = tokens.findLast(({ unit }) => provinceIdOf(unit.at) === selected);

  const onKeyDown = (event: KeyboardEvent<SVGGElement>): void => {
    const elements = [...event.currentTarget.children];
    const from = tokens[elements.findIndex((element) => element === event.target)];
    const direction = DIRECTIONS[event.key];
    const next = from && direction && nearestToward(tokens, from.at, direction);
    if (event.key === 'Enter' || event.key === ' ') {
      event.target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    } else if (next) {
      const element = elements[tokens.indexOf(next)];
      if (element instanceof SVGElement) element.focus({ preventScroll: true });
      point({ reveal: { ...next.at } });
    } else return;
    event.preventDefault();
  };

  return (
    <g transform={`scale(${geography.unitSize})`} onKeyDown={onKeyDown}>
      {tokens.map((token) => (
        <PieceMark
          key={`${token.unit.at} ${token.dislodged}`}
          {...token}
          scene={scene}
          chosen={token === chosen}
          tabStop={token === (chosen ?? tokens[0])}
        />
      ))}
    </g>
  );
});

interface MarkProps extends Token {
  readonly scene: Scene;
  readonly chosen: boolean;
  readonly tabStop: boolean;
}

const PieceMark = memo(function PieceMark({
  unit,
  at,
  dislodged,
  scene,
  chosen,
  tabStop,
}: MarkProps): ReactNode {
  const { variant, geography, colourOf } = scene;
  const middle = inUnits(at, geography.unitSize);
  const place = nameOf(variant.map.location(unit.at));
  return (
    <g
      className="unit"
      data-unit={unit.at}
      data-place={unit.at}
      data-dislodged={dislodged || undefined}
      role="button"
      tabIndex={tabStop ? 0 : -1}
      aria-pressed={chosen}
      aria-label={`${nationalUnit(variant, unit)} ${dislodged ? 'dislodged from' : 'in'} ${place}`}
    >
      <circle className="unit-ring" cx={middle.x} cy={middle.y} r={0.7} />
      <UnitToken at={middle} type={unit.type} colour={colourOf(unit.power)} />
    </g>
  );
});

function nearestToward(tokens: readonly Token[], from: Point, direction: Point): Token | undefined {
  const ahead = ({ at }: Token): number => (at.x - from.x) * direction.x + (at.y - from.y) * direction.y;
  // Dividing by the distance gained makes a unit off to the side count as farther.
  const cost = (token: Token): number => distance(from, token.at) ** 2 / ahead(token);
  return tokens.filter((token) => ahead(token) > 0).toSorted((a, b) => cost(a) - cost(b))[0];
}
