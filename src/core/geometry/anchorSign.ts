/** A ship's anchor, as a path relative to its middle. */
export const ANCHOR = 'm0-3.6a1.3 1.3 0 1 1 .01 0v9.2m-2.8-7h5.6m-7.6 3.2q1 3.4 4.8 3.8 3.8-.4 4.8-3.8';
