import type { ReactNode } from 'react';
import { PORT_KINDS, RESOURCE_OF, TERRAINS } from '../../../core/hexes/board.ts';
import { describeMarker, describePort } from '../../../core/hexes/describe.ts';
import { isOffered } from '../../../core/hexes/placements.ts';
import { kindsInPlay } from '../../../core/hexes/sheet.ts';
import { capitalise } from '../../../core/words.ts';
import type { LegendEntry } from '../../ui/Legend.tsx';
import { disc, hexagon } from '../art/geometry.ts';
import { CREAM, GO, INK, liveryOf, STOP, TERRAIN_COLOURS } from '../art/palette.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { PortSign } from '../art/PortMark.tsx';
import { MarkerSign } from '../art/ScenarioArt.tsx';
import type { Table } from '../state/table.ts';
import { Ring } from './Ring.tsx';

const small = (times: number, mark: ReactNode): ReactNode => <g transform={`scale(${times})`}>{mark}</g>;

/** The ground of this board, and the pieces that its rules have. */
export function everyMark({ scenario: { board, pieces }, engine, asker }: Table): LegendEntry[] {
  const kinds = [
    ...kindsInPlay(engine),
    ...(['knight', 'robber', 'pirate'] as const).filter((kind) => isOffered(engine, kind)),
  ];
  return [
    ...TERRAINS.filter((terrain) => board.tiles.some((tile) => tile.terrain === terrain)).map((terrain) => ({
      label: [capitalise(terrain), RESOURCE_OF[terrain]].filter(Boolean).join(': '),
      sample: <path d={`M0 0${hexagon(0.14)}`} fill={TERRAIN_COLOURS[terrain]} />,
    })),
    {
      label: 'A number token. Each dot is a pip: one way in 36 to roll it',
      sample: (
        <>
          <circle r={8.5} fill={CREAM} />
          <text y={3} textAnchor="middle" fontSize={10} fontWeight={700} fill={INK}>
            9
          </text>
          <path d="M-3 5.5h7" stroke={INK} strokeDasharray="1" />
        </>
      ),
    },
    ...PORT_KINDS.filter((kind) => board.tiles.some(({ port }) => port?.kind === kind)).map((kind) => ({
      label: describePort(kind),
      sample: small(0.4, <PortSign kind={kind} />),
    })),
    ...(board.markers ?? []).map((marker) => ({
      label: `Marker for ${describeMarker(marker)}`,
      sample: small(0.52, <MarkerSign {...marker} />),
    })),
    ...kinds.map((kind) => ({
      label: capitalise(kind),
      sample: small(0.4, <PieceArt kind={kind} livery={liveryOf(pieces.players, asker.player)} />),
    })),
    { label: 'The spot that you ask about', sample: small(0.5, <Ring d={`M0 0${disc(14)}`} />) },
    ...[STOP, GO].map((fill) => ({
      label: `${fill === GO ? 'Allowed' : 'Refused'} by the rule that you point at`,
      sample: <circle r={7} fill={fill} fillOpacity={0.62} stroke="#fff" />,
    })),
  ];
}
