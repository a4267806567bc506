import { tick } from 'svelte';

/** Notes what has the focus. The function it gives puts it back, unless something else took it. */
export function rememberFocus(): () => Promise<void> {
  const opener = document.activeElement;
  return async () => {
    // The opener may be hidden until the rest of this update is on the page.
    await tick();
    if (opener instanceof HTMLElement && document.activeElement === document.body) {
      opener.focus({ preventScroll: true });
    }
  };
}
