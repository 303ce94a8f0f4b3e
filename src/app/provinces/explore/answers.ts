// All that answers a question. The first screen has been asked none, and does without: see useAnswers.ts.

export { BuildsPanel } from './BuildsPanel.tsx';
export { PlaceTip } from './PlaceTip.tsx';
export { ProvinceDetails } from './ProvinceDetails.tsx';
export { ReachShading } from './ReachShading.tsx';
export { readTyped } from './readTyped.ts';
export { OrderArrow, TransitMarks } from './TransitMarks.tsx';
export { UnitPanel } from './UnitPanel.tsx';
export { VerdictCard } from './VerdictCard.tsx';
export { WhyNot } from './WhyNot.tsx';
