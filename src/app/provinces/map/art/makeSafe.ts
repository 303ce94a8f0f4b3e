import DOMPurify from 'dompurify';
import { styleRules } from './css.ts';
import { limitRepeats } from './limitRepeats.ts';

/** Takes out of a stranger's drawing whatever could run, or repeat without end. */
export function makeSafe(svg: SVGSVGElement, addStyles: () => string): void {
  DOMPurify.sanitize(svg, {
    IN_PLACE: true,
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use'],
    ADD_ATTR: ['dominant-baseline'],
    FORBID_ATTR: ['tabindex'],
    KEEP_CONTENT: false,
    // Ids in a shadow root cannot clobber the page's globals, and a gradient may well be called "links".
    SANITIZE_DOM: false,
  });
  const css = addStyles();
  svg.toggleAttribute('data-simplified', limitRepeats(svg, css.includes('url(') ? styleRules(css) : []));
}
