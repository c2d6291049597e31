// When the control that has the focus is hidden or removed, the browser drops the focus, and the keyboard would start
// again from the top of the page.

let focused: Element | undefined;
let region: HTMLElement | null = null;

addEventListener("focusin", ({ target }) => {
  focused = target as Element;
  region = focused.closest<HTMLElement>("[role=region]");
});

/** Gives it to the same pane if that is still on show, and otherwise to the one that took its place. */
export function keepFocus(): void {
  if (!focused || !region || (focused.isConnected && !region.hidden)) return;
  if (document.activeElement !== document.body && document.activeElement !== focused) return;
  const heir = region.hidden ? document.querySelector<HTMLElement>("[role=region]:not([hidden])") : region;
  heir?.focus({ preventScroll: true });
}
