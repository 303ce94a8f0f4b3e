/** A finger neither clicks nor points. */
export function isTouch(): boolean {
  return matchMedia('(hover: none)').matches;
}

/** A hint in the words that suit the device. */
export function inTouchWords(hint: string): string {
  if (!isTouch()) return hint;
  return hint
    .replaceAll(/\b(?:Click|Point at)\b/g, 'Tap')
    .replaceAll(/\b(?:click|point at)\b/g, 'tap')
    .replace(', or at a ', ', or a ');
}
