// All that answers a question. The first screen has been asked none, and does without: see useAnswers.ts.

export { BuildsPanel } from './explore/BuildsPanel.tsx';
export { PlaceTip } from './explore/PlaceTip.tsx';
export { ProvinceDetails } from './explore/ProvinceDetails.tsx';
export { ReachShading } from './explore/ReachShading.tsx';
export { readTyped } from './explore/readTyped.ts';
export { OrderArrow, TransitMarks } from './explore/TransitMarks.tsx';
export { TypedAnswer } from './explore/TypedAnswer.tsx';
export { UnitPanel } from './explore/UnitPanel.tsx';
export { WhyNot } from './explore/WhyNot.tsx';
export { TipContent } from './map/TipContent.tsx';
