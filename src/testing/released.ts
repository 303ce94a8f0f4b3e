import { readFileSync } from 'node:fs';

/** A sample that the build of commit 6fd8684 wrote. */
export const released = (name: string) =>
  JSON.parse(readFileSync(new URL(`released/${name}`, import.meta.url), 'utf8'));
