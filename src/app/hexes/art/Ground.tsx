import { memo, useId, type ReactNode } from 'react';
import { between, type Point } from '../../../core/geometry/points.ts';
import { isDry, TERRAINS } from '../../../core/hexes/board.ts';
import type { CornerSpot, EdgeSpot, HexSpot, Layout } from '../../../core/hexes/layout.ts';
import { centreOf, hexagon, pointOf } from './geometry.ts';
import { SAND } from './palette.ts';
import { PortMark } from './PortMark.tsx';
import { Regions } from './ScenarioArt.tsx';
import { Shapes } from './Shapes.tsx';
import { TerrainArt } from './TerrainArt.tsx';
import { Tokens } from './Tokens.tsx';

/** Up to this many hexes, each is drawn on its own and stays sharp at any zoom. Beyond, patterns are quicker. */
const FEW_HEXES = 150;

const isShore = ({ hexes }: EdgeSpot): boolean =>
  hexes.length === 2 && hexes.filter(({ tile }) => isDry(tile)).length === 1;

/** The edge as a line that bulges out to sea, by an amount that depends only on where it is. */
function shoreline(edge: EdgeSpot, swell: number, endOf: (corner: CornerSpot) => Point = pointOf): string {
  const middle = pointOf(edge);
  const [from, to] = [endOf(edge.corners[0]), endOf(edge.corners[1])];
  const water = pointOf(edge.hexes.find(({ tile }) => !isDry(tile)) ?? edge);
  const control = (along: number, salt: number): string => {
    const out = swell * (0.5 + Math.sin(middle.x * salt + middle.y * 0.37) * 0.7);
    const [x, y] = [
      (to.x - from.x) * along + (water.x - middle.x) * out,
      (to.y - from.y) * along + (water.y - middle.y) * out,
    ];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  return `m${from.x - middle.x} ${from.y - middle.y}c${control(0.3, 0.71)} ${control(0.7, 1.93)} ${to.x - from.x} ${to.y - from.y}`;
}

const side = (edge: EdgeSpot): string => shoreline(edge, 0);
const coast = (edge: EdgeSpot): string => shoreline(edge, 0.16);

/** Stops short of the board's rim, which its wide strokes would spill over. */
const shallows = (edge: EdgeSpot): string =>
  shoreline(edge, 0.16, (corner) =>
    between(pointOf(corner), pointOf(edge), corner.hexes.length < 3 ? 0.9 : 0),
  );

// Each is drawn widest first.
const SHALLOWS = [
  { colour: '#3a8db1', width: 54 },
  { colour: '#50a5c1', width: 38 },
  { colour: '#7cc4d2', width: 25 },
];

const BEACH = [
  { colour: '#eaf7f4', width: 16 },
  { colour: SAND, width: 12.5 },
];

const FRAME = [
  { colour: '#3d2a18', width: 13 },
  { colour: '#9a7243', width: 10 },
  { colour: '#b88f59', width: 3 },
];

function Strokes(props: {
  at: EdgeSpot[];
  shape: (edge: EdgeSpot) => string;
  layers: typeof FRAME;
}): ReactNode {
  const id = useId();
  return (
    <g fill="none" strokeLinecap="round">
      <defs>
        <Shapes id={id} at={props.at} shape={props.shape} />
      </defs>
      {props.layers.map(({ colour, width }) => (
        <use key={width} href={`#${id}`} stroke={colour} strokeWidth={width} />
      ))}
    </g>
  );
}

/** All of a board that no click changes: frame, sea, coast, terrain, ports and tokens. */
export const Ground = memo(function Ground({ layout }: { readonly layout: Layout }): ReactNode {
  const id = useId();
  const { hexes, edges } = layout;
  const draw = (some: readonly HexSpot[]): ReactNode =>
    hexes.length <= FEW_HEXES
      ? some.map(({ key, at, tile }) => <use key={key} href={`#${id}-${tile.terrain}`} {...centreOf(at)} />)
      : TERRAINS.map((terrain) => {
          const alike = some.filter(({ tile }) => tile.terrain === terrain);
          return (
            <Shapes key={terrain} at={alike} shape={hexagon(1.01)} fill={`url(#${id}-${terrain}-fill)`} />
          );
        });
  const shores = edges.filter(isShore);
  const rim = edges.filter((edge) => edge.hexes.length === 1);
  return (
    <>
      <TerrainArt id={id} />
      <g transform="translate(2 6)" opacity={0.16}>
        <Shapes at={rim} shape={side} stroke="#000" strokeWidth={16} strokeLinecap="round" />
      </g>
      {draw(hexes.filter(({ tile }) => tile.terrain === 'sea'))}
      <Strokes at={shores} shape={shallows} layers={SHALLOWS} />
      {draw(hexes.filter(({ tile }) => tile.terrain === 'unexplored'))}
      <Strokes at={shores} shape={coast} layers={BEACH} />
      <Strokes at={rim} shape={side} layers={FRAME} />
      {draw(hexes.filter(({ tile }) => isDry(tile)))}
      {hexes.map((hex) => hex.tile.port && <PortMark key={hex.key} hex={hex} />)}
      <Tokens hexes={hexes} patterned={hexes.length > FEW_HEXES} />
      <Regions layout={layout} />
    </>
  );
});
