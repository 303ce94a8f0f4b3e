import type { ReactNode } from 'react';
import type { UnitType } from '../../../core/provinces/order.ts';
import { paintedIn } from '../PowerName.tsx';

/** A cannon, a ship under sail and an aeroplane, each within a circle of radius 10. */
const GLYPHS: Readonly<Record<UnitType, string>> = {
  army: 'M-5.6-.9 7.3-6.3l1 2.3L-3.9 2.8a2 2 0 0 1-1.7-3.7ZM-2.4 2.9l1 1.6-6.4 2.7-.8-1.4ZM.4-1.1a4.2 4.2 0 1 1 0 8.4 4.2 4.2 0 0 1 0-8.4Z',
  fleet: 'M-8.4 2.8H8.6L5.4 7H-5.8ZM.4-8.8C4.6-6 6.4-2.4 6.4 1.6H.4ZM-.9-6.6V1.6H-6.6C-4-.6-2-3.4-.9-6.6Z',
  wing: 'M0-8.6c1 0 1.4 1.4 1.4 2.8v2.4l7.2 3v2L1.4.6 1 5l2.4 1.6V8L0 7.2-3.4 8V6.6L-1 5-1.4.6l-7.2 1v-2l7.2-3v-2.4c0-1.4.4-2.8 1.4-2.8Z',
};

/** A unit type's silhouette, one unit size across. */
export function UnitGlyph({
  type,
  scale = 1,
}: {
  readonly type: UnitType;
  readonly scale?: number;
}): ReactNode {
  return <path className="unit-glyph" d={GLYPHS[type]} transform={`scale(${scale / 20})`} />;
}

/** A unit's token, centred on the origin and 1 across. An army's is square, so that shape tells them apart too. */
export function UnitToken({ type, colour }: { readonly type: UnitType; readonly colour: string }): ReactNode {
  const half = type === 'army' ? 0.45 : 0.5;
  const face = { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: type === 'army' ? 0.2 : half };
  return (
    <g className="unit-token" style={paintedIn(colour)}>
      <rect {...face} className="unit-shadow" y={0.07 - half} />
      <rect {...face} className="unit-face" />
      <UnitGlyph type={type} scale={0.8} />
    </g>
  );
}
