// Input that was meant for one thing never acts on another that has just taken its place.
import { on } from 'svelte/events';

const DOUBLE_TAP_MS = 400;
/** Presses of a key this close together are one burst of play. */
const BURST_MS = 700;
const TAP_EVENTS = ['pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchend', 'click'];

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}

/** A finger wanders between two taps, and a mouse hardly does. */
function onOneSpot(a: PointerEvent, b: PointerEvent): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < (a.pointerType === 'mouse' ? 4 : 24);
}

/** What a tap is on: a dialog, or else the page. */
function screenOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('dialog, main') : null;
}

let lastTap: { event: PointerEvent; screen: Element | null; control: Element | null } | null = null;
const lastPresses = new Map<string, { at: number; burstBegan: number }>();

/**
 * Drops the second half of a double tap if the first has changed the screen, or if it is on a
 * control marked `data-single-tap`, which spends something scarce. Call once, for the whole app.
 */
export function dropStrayInput(): () => void {
  let dropping = false;

  function onpointerdown(event: PointerEvent): void {
    const screen = screenOf(event);
    const control =
      event.target instanceof Element ? event.target.closest('[data-single-tap]') : null;
    const first = lastTap;
    dropping =
      first !== null &&
      event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
      onOneSpot(event, first.event) &&
      (screen !== first.screen || (control !== null && control === first.control));
    if (dropping) swallow(event);
    else lastTap = { event, screen, control };
  }

  function onkeydown({ code, timeStamp: at }: KeyboardEvent): void {
    dropping = false;
    const last = lastPresses.get(code);
    lastPresses.set(code, {
      at,
      burstBegan: last && at - last.at < BURST_MS ? last.burstBegan : at,
    });
  }

  const early = { capture: true, passive: false };
  const stops = [
    on(window, 'pointerdown', onpointerdown, early),
    on(window, 'keydown', onkeydown, early),
    ...TAP_EVENTS.map((type) =>
      on(window, type, (event) => dropping && event.isTrusted && swallow(event), early),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}

/**
 * For a screen that appears by itself, such as a result, under the hands of a player who is still
 * playing. Its controls ignore Enter, Space or taps on one spot until the player has let up.
 */
export function ignoreBursts(screen: HTMLElement): () => void {
  const appeared = performance.now();
  let tap = lastTap?.event;
  let dropping = false;

  function onkey(event: KeyboardEvent): void {
    const began = lastPresses.get(event.code)?.burstBegan ?? Infinity;
    if (began < appeared && (event.key === 'Enter' || event.key === ' ')) swallow(event);
  }

  function onpointerdown(event: PointerEvent): void {
    dropping =
      tap !== undefined && event.timeStamp - tap.timeStamp < BURST_MS && onOneSpot(event, tap);
    tap = dropping ? event : undefined;
  }

  const early = { capture: true };
  const stops = [
    on(screen, 'keydown', onkey, early),
    on(screen, 'keyup', onkey, early),
    on(screen, 'pointerdown', onpointerdown, early),
    on(screen, 'click', (event) => dropping && event.detail > 0 && swallow(event), early),
  ];
  return () => stops.forEach((stop) => stop());
}
