/** Keys that follow each other within this time are undone together. */
const BURST_MS = 1000;

let burst = { run: {}, at: -BURST_MS };

function endBurst(): void {
  burst = { run: {}, at: -BURST_MS };
}

/** The run that a typed change belongs to. A pause, a paste, or leaving the field ends it. */
export function typingRun(event?: Event & Partial<InputEvent>): object {
  const pasted = event !== undefined && event.data?.length !== 1 && !event.inputType?.startsWith('delete');
  if (pasted || performance.now() - burst.at > BURST_MS) endBurst();
  const { run } = burst;
  burst.at = performance.now();
  if (pasted) endBurst();
  document.addEventListener('focusout', endBurst, { once: true });
  return run;
}
