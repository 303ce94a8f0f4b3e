/** Where in a user's files something is. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export function describePlace({ file, line, column }: Place): string {
  return [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined).join(':');
}

/** Input that cannot be used. The message names the file, the place and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly place: Place;
  /** The cause alone, without the place. */
  readonly reason: string;

  constructor(place: Place, reason: string) {
    super(`${describePlace(place)}: ${reason}`);
    this.place = place;
    this.reason = reason;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Null for input that cannot be read. The checks say why. */
export function orNull<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
