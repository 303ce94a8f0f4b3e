import type { CSSProperties, ReactNode } from 'react';
import { useScene } from './selectors.ts';

/** Sets `--power`, which the swatch, tokens and arrows are painted with. */
export function paintedIn(colour: string): CSSProperties {
  return { '--power': colour } as CSSProperties;
}

export function PowerName({ power }: { readonly power: string }): ReactNode {
  const { colourOf } = useScene();
  return (
    <span>
      <span className="swatch" style={paintedIn(colourOf(power))} /> {power}
    </span>
  );
}
