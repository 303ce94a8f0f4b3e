import { lazy } from 'react';

// Most variants have no house rule, so what draws them is fetched for the first that has.

const parts = (): Promise<typeof import('./HouseMarks.tsx')> => import('./HouseMarks.tsx');

export const HouseLayer = lazy(async () => ({ default: (await parts()).HouseMarks }));
export const HouseTip = lazy(async () => ({ default: (await parts()).HouseFacts }));
