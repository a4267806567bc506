// How far the player has come inside the app, since a browser does not say where its Back leads.
import type { AfterNavigate } from '@sveltejs/kit';

let steps = 0;

/**
 * The root layout reports every navigation. A `goto` may replace its entry, so only links count:
 * too few steps cost a shortcut, while too many would lead out of the app.
 */
export function countStep({ type, delta = 0, from, to }: AfterNavigate): void {
  const followedLink = type === 'link' && from?.url.href !== to?.url.href;
  steps = Math.max(0, steps + (followedLink ? 1 : delta));
}

/** Whether the browser's Back is sure to stay in the app. */
export function canRetrace(): boolean {
  return steps > 0;
}
