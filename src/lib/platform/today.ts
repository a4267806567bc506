import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { dayOf } from '$lib/records/days';

const subscribe = createSubscriber((update) => {
  let timer: ReturnType<typeof setTimeout>;
  function waitForMidnight(): void {
    clearTimeout(timer);
    timer = setTimeout(lookAgain, new Date().setHours(24, 0, 0, 0) - Date.now());
  }
  function lookAgain(): void {
    update();
    waitForMidnight();
  }
  waitForMidnight();
  // A timer stands still while a phone sleeps.
  const stop = on(document, 'visibilitychange', lookAgain);
  return () => {
    clearTimeout(timer);
    stop();
  };
});

/** The local date, as in 2026-12-25. It reads the clock each time, and a screen that shows it follows. */
export function today(): string {
  subscribe();
  return dayOf(new Date());
}
