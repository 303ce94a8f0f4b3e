/**
 * Makes a double click do one thing. Its second click is dropped on a board, on a button,
 * and on whatever has taken the first one's place. A control marked `data-repeats` takes every click.
 */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  const guard = (event: MouseEvent): void => {
    const { target, detail } = event;
    if (!(target instanceof Element)) return;
    const control = target.closest('label') ?? target.closest('button, summary, .surface') ?? target;
    if (detail === 1) first = control;
    if (detail < 2 || (control === first && !control.matches('button:not([data-repeats]), .surface'))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', guard, { capture: true });
  // A list opens as the button goes down.
  window.addEventListener('mousedown', (event) => event.target instanceof HTMLSelectElement && guard(event), {
    capture: true,
  });
}
