import { useId, type ReactNode } from 'react';
import { isRed, PORT_KINDS, TERRAINS, TOKENS } from '../../../core/hexes/board.ts';
import { describeMarker } from '../../../core/hexes/describe.ts';
import { capitalise } from '../../../core/words.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { Switch } from '../../ui/Switch.tsx';
import { inTouchWords } from '../../ui/touchWords.ts';
import { hexagon } from '../art/geometry.ts';
import { PortSign } from '../art/PortMark.tsx';
import { MarkerSign } from '../art/ScenarioArt.tsx';
import { TerrainArt } from '../art/TerrainArt.tsx';
import { choose, useHexes, type HexChoices } from '../state/store.ts';

const picture = (half: number, content: ReactNode): ReactNode => (
  <svg viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} width={38} height={38} aria-hidden>
    {content}
  </svg>
);

const MARKERS = [...[1, 2, 3].map((points) => ({ points })), ...PORT_KINDS.map((port) => ({ port }))];

const BLANK = picture(62, <path className="hex-room" d={`M0 0${hexagon(0.9)}`} />);

export function Swatch({
  brush,
  name,
  children,
}: {
  brush: HexChoices['brush'];
  name?: string;
  children: ReactNode;
}): ReactNode {
  const chosen = useHexes(({ choices }) => sameData(choices.brush, brush));
  return (
    <button
      type="button"
      className="button"
      aria-pressed={chosen}
      aria-label={name}
      onClick={() => choose({ brush })}
    >
      {children}
    </button>
  );
}

function Palette({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="stack tight" role="group" aria-label={title}>
      <h3>{title}</h3>
      <div className="hex-palette">{children}</div>
      {note && <p className="soft small">{note}</p>}
    </div>
  );
}

export function Brushes(): ReactNode {
  const id = useId();
  const brush = useHexes(({ choices }) => choices.brush);
  const kind = brush.kind === 'secondToken' ? 'secondToken' : 'token';
  return (
    <>
      <Palette title="Terrain">
        <svg className="visually-hidden" aria-hidden>
          <TerrainArt id={id} />
        </svg>
        {TERRAINS.map((terrain) => (
          <Swatch key={terrain} brush={{ kind: 'terrain', terrain }}>
            {picture(62, <use href={`#${id}-${terrain}`} />)}
            {capitalise(terrain)}
          </Swatch>
        ))}
        <Swatch brush={{ kind: 'terrain', terrain: null }}>{BLANK}No hex</Swatch>
      </Palette>
      <Palette title="Tokens">
        {TOKENS.map((token) => (
          <Swatch key={token} brush={{ kind, token }} name={`Token ${token}`}>
            <span className="hex-token" data-red={isRed(token) || undefined}>
              {token}
            </span>
          </Swatch>
        ))}
        <Swatch brush={{ kind, token: null }}>No token</Swatch>
        <Swatch brush={{ kind: 'blank' }}>Blank on purpose</Swatch>
        <Switch
          checked={kind === 'secondToken'}
          onChange={(on) =>
            choose({
              brush: { kind: on ? 'secondToken' : 'token', token: 'token' in brush ? brush.token : 12 },
            })
          }
        >
          As a second token
        </Switch>
      </Palette>
      <Palette title="Ports" note={inTouchWords('Click a port again to turn it to the next shore.')}>
        {PORT_KINDS.map((port) => (
          <Swatch key={port} brush={{ kind: 'port', port }} name={`${capitalise(port)} port`}>
            {picture(24, <PortSign kind={port} />)}
            {capitalise(port)}
          </Swatch>
        ))}
        <Swatch brush={{ kind: 'port', port: null }}>No port</Swatch>
      </Palette>
      <Palette title="Start area">
        <Swatch brush={{ kind: 'start', inside: true }}>Inside</Swatch>
        <Swatch brush={{ kind: 'start', inside: false }}>Outside</Swatch>
      </Palette>
      <Palette title="Fog" note="A hidden hex is unexplored until a road or ship reaches it.">
        <Swatch brush={{ kind: 'fog', covers: true }}>Hide</Swatch>
        <Swatch brush={{ kind: 'fog', covers: false }}>Uncover</Swatch>
      </Palette>
      <Palette title="Markers" note="On an edge or a corner, for the first player to build there.">
        {MARKERS.map((marker) => (
          <Swatch
            key={describeMarker(marker)}
            brush={{ kind: 'marker', marker }}
            name={`Marker for ${describeMarker(marker)}`}
          >
            {picture(20, <MarkerSign {...marker} />)}
          </Swatch>
        ))}
        <Swatch brush={{ kind: 'marker', marker: null }}>No marker</Swatch>
      </Palette>
    </>
  );
}
