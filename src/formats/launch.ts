/** The app asks for this as it starts. A static host answers null; the command answers with its SOURCE. */
export const LAUNCH_FILE = 'launch.json';

export interface Launch {
  /** Each is served at `source/INDEX`. */
  readonly paths: readonly string[];
  readonly variant: string | null;
  /** A bundled board's name. */
  readonly board: string | null;
  readonly rules: readonly string[];
}
