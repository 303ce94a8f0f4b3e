import { useLayoutEffect, useRef, type ReactNode, useEffect } from 'react';
import type { InputFile } from '../../../formats/files.ts';
import { linkedImages } from '../../../formats/variants/images.ts';
import type { MapDrawing } from '../../../formats/variants/MapDrawing.ts';
import { reportError, notify } from '../../ui/notices.ts';
import { useTheme } from '../../ui/theme.ts';
import { useGuard, loadGuard } from './art/guardLoader.ts';
import type { makeSafe } from './art/makeSafe.ts';
import { packSvg, showLabels, type LabelChoice } from './art/packSvg.ts';
import atlasStyles from './atlas.css?inline';

interface Props {
  readonly drawing: MapDrawing;
  readonly files: readonly InputFile[];
  readonly labels: LabelChoice;
  /** Its bytes are those that the app itself fetched. */
  readonly shipped?: boolean;
}

/** Nothing inside can paint beyond this box, and nothing of the app's text style leaks in. */
const CONTAINED = {
  all: 'initial',
  contain: 'strict',
  inset: 0,
  pointerEvents: 'none',
  position: 'absolute',
} as const;
/** A map that paints no background expects white paper, in either theme. Ours paint their own sea. */
const FILL_THE_HOST =
  ':host>svg{display:block;width:100%;height:100%}:host>svg:not(:has(.atlas-sea)){background:#fff}';

/** A pack's own map, in a shadow root that keeps its styles to itself. It fills its positioned parent. */
export function PackArt(props: Props): ReactNode {
  const guard = useGuard((loaded) => (props.shipped ? null : loaded.guard));
  const waiting = !props.shipped && !guard;
  useEffect(() => {
    if (waiting) loadGuard().catch(reportError);
  }, [waiting]);
  return !waiting && <Art {...props} guard={guard} />;
}

function Art({
  drawing,
  files,
  labels,
  guard,
}: Props & { readonly guard: typeof makeSafe | null }): ReactNode {
  const theme = useTheme((state) => state.theme);
  const host = useRef<HTMLDivElement>(null);
  const shown = useRef<{ sources: readonly unknown[]; svg: SVGSVGElement }>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    // An edit to the rules gives a new drawing and new files, but the same picture.
    const sources = [
      guard,
      drawing.art,
      JSON.stringify(drawing.box),
      ...linkedImages(drawing, files).values(),
    ];
    if (shown.current && sources.every((source, index) => source === shown.current?.sources[index])) {
      showLabels(shown.current.svg, labels);
      return;
    }
    shown.current = { sources, svg: packSvg(drawing, files, labels, guard) };
    const style = document.createElement('style');
    style.textContent = FILL_THE_HOST + atlasStyles;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    root.replaceChildren(shown.current.svg, style);
    if (shown.current.svg.hasAttribute('data-simplified'))
      notify(
        'caution',
        `${drawing.file}: Some copies or effects repeat past the limit, and are left out of the map.`,
      );
  }, [drawing, files, labels, guard]);
  // After the map is on screen, since names can be measured only there. Our own maps keep theirs clear already.
  useEffect(() => {
    const svg = shown.current?.svg;
    if (!svg || svg.querySelector('.atlas-sea')) return;
    import('./art/clearNames.ts').then(({ clearNames }) => clearNames(svg, drawing), reportError);
  }, [drawing, labels]);

  return <div ref={host} data-pack-art data-theme={theme} style={CONTAINED} />;
}
