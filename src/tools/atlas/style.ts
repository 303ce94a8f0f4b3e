export const SERIF = "'Source Serif 4 Variable'";

/** The traditional hues, at strengths that suit both a unit and a wash over a province. */
export const POWER_COLOURS: Readonly<Record<string, string>> = {
  austria: '#c8372d',
  england: '#2136a6',
  france: '#2f8cf0',
  germany: '#2b2826',
  italy: '#2f8f4a',
  russia: '#8d5bb5',
  turkey: '#e0a815',
  norway: '#d2589a',
  spain: '#dd7420',
};

/** The light theme. The app lays its dark theme over it, from src/app/provinces/map/atlas.css. */
export const STYLE = `
.atlas-art { fill: none; fill-rule: evenodd; stroke-linejoin: round; stroke-linecap: round }
.atlas-sea { fill: #aecfd1 }
.atlas-shallows { stroke: #f0faf7; stroke-opacity: 0.17 }
.atlas-graticule { stroke: #4f7f93; stroke-opacity: 0.16; stroke-width: 0.5 }
.atlas-sea-border { stroke: #43798a; stroke-width: 0.9 }
.atlas-land { fill: #f6eed8 }
.atlas-unplayable { fill: #d7d6c8 }
.atlas-hatching { stroke: #9c9784; stroke-width: 0.7 }
.atlas-impassable { fill: url(#atlas-hatch) }
.atlas-border { stroke: #93815e; stroke-width: 0.8 }
.atlas-frontier-band { stroke: #a58a58; stroke-opacity: 0.2; stroke-width: 5; stroke-linecap: butt }
.atlas-frontier { stroke: #66553a; stroke-width: 1.25 }
.atlas-coast { stroke: #4c6c78; stroke-width: 0.7 }
.atlas-anchor { stroke: #3b7691; stroke-width: 1 }
.atlas-peak { stroke: #a8946a; stroke-opacity: 0.75; stroke-width: 0.55 }
.atlas-slope { fill: #a8946a; fill-opacity: 0.3 }
.atlas-rose { stroke: #5d8a9e; stroke-width: 0.5 }
.atlas-rose-dark { fill: #5d8a9e }
.atlas-canal-bank { stroke: #4c6c78; stroke-width: 3.6; stroke-linecap: butt }
.atlas-canal { stroke: #b9dadf; stroke-width: 2.3 }
.atlas-crossing { stroke: #66553a; stroke-width: 1.8; stroke-dasharray: 0.1 3 }
.atlas-margin { stroke: #f6eed8; stroke-width: 5; stroke-linejoin: miter }
.atlas-neatline { stroke: #66553a; stroke-width: 0.8; stroke-linejoin: miter }
.atlas-names { font-family: ${SERIF}, Georgia, serif; text-anchor: middle; text-rendering: geometricPrecision }
.atlas-land-name { fill: #241c10; font-weight: 600 }
.atlas-sea-name { fill: #1c5064; font-weight: 500; font-style: italic }
.atlas-mouse { fill: #000; fill-rule: evenodd; opacity: 0 }
`;
