/** For a control that is about to vanish: the focus goes to the section round it, and not back to the top of the page. */
export function keepFocusNear(control: Element | null): void {
  control?.parentElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
}
