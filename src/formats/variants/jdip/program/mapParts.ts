import { escapeXml } from '../../../xml/entities.ts';

/** What jDip draws units and orders with, for a map that lacks it. Sizes are in widths of a unit. */

export const JDIP_NAMESPACE = 'http://jdip.sourceforge.org/jdipNS';

export const SYMBOL_SIZES = {
  Army: 1,
  Fleet: 1,
  Wing: 1,
  DislodgedArmy: 1,
  DislodgedFleet: 1,
  DislodgedWing: 1,
  FailedOrder: 0.75,
  SupplyCenter: 0.45,
  BuildUnit: 1.5,
  RemoveUnit: 1.25,
  WaivedBuild: 1,
};

/** Lowest first. */
export const LAYERS = [
  'MapLayer',
  'SupplyCenterLayer',
  'OrderLayer',
  'UnitLayer',
  'DislodgedUnitLayer',
  'HighestOrderLayer',
  'FullLabelLayer',
  'BriefLabelLayer',
  'MouseLayer',
];

export function rounded(value: number): string {
  return String(Number(value.toPrecision(6)));
}

/** Every order element, with the attributes that jDip insists on. */
export function orderLooks(unit: number): Record<string, Record<string, string>> {
  const sizes = (...shares: number[]): string => shares.map((share) => rounded(share * unit)).join(',');
  const ring = { deltaRadius: sizes(0.1) };
  const line = (style: string, shadow: string): Record<string, string> => ({
    ...ring,
    strokeCSSStyle: `order-${style}`,
    hilightOffset: '0',
    hilightCSSClass: `order-${shadow}`,
  });
  const arrow = { markerID: 'order-arrow' };
  const byStrength = {
    ...line('strong', 'strong-casing'),
    widths: sizes(0.14, 0.2, 0.27, 0.36),
    shadowWidths: sizes(0.22, 0.28, 0.35, 0.44),
  };
  return {
    BUILD: ring,
    REMOVE: ring,
    DISBAND: ring,
    WAIVE: ring,
    HOLD: byStrength,
    MOVE: { ...byStrength, ...arrow },
    RETREAT: { ...line('plain', 'casing'), ...arrow },
    SUPPORT: { ...line('support', 'casing'), ...arrow },
    CONVOY: { ...line('convoy', 'casing'), ...arrow },
  };
}

export function arrowMarker(id: string): string {
  const frame = 'viewBox="0 0 8 8" refX="4" refY="4" markerWidth="3.5" markerHeight="3.5" orient="auto"';
  return `<marker id="${escapeXml(id)}" ${frame}><path d="M0 .5L8 4L0 7.5L1.5 4Z"/></marker>`;
}
