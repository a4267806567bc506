import { tick } from 'svelte';

/** Gives an element the focus, unless something else has it. */
export function offerFocus(element?: Element | null): void {
  if (element instanceof HTMLElement && document.activeElement === document.body) {
    element.focus({ preventScroll: true });
  }
}

/** Notes what has the focus, and returns a function that offers it back, or else to the page's heading. */
export function rememberFocus(): () => Promise<void> {
  const opener = document.activeElement;
  return async () => {
    // The opener may be hidden until the rest of this update is on the page.
    await tick();
    offerFocus(opener);
    if (!opener?.isConnected) offerFocus(document.querySelector('h1'));
  };
}
