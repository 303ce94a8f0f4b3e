/** When the control with the focus is taken out of a panel, the nearest section that is left gets it, and not the top of the page. */
export function keepFocusIn(panel: HTMLElement): () => void {
  let around: HTMLElement[] = [];
  const remember = (event: FocusEvent): void => {
    around = event
      .composedPath()
      .filter(
        (step): step is HTMLElement =>
          step === event.target || (step instanceof HTMLElement && step.hasAttribute('tabindex')),
      );
  };
  const observer = new MutationObserver(() => {
    if (around[0]?.isConnected !== false) return;
    const heir = around.find(({ isConnected }) => isConnected);
    around = [];
    if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
  });
  observer.observe(panel, { childList: true, subtree: true });
  panel.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    panel.removeEventListener('focusin', remember);
  };
}

export function focusPanel(): void {
  document.querySelector<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
}
