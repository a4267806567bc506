// How far a player has come on the journey.
import type { Progress } from '$lib/core/rules';
import { MOST_STARS } from '$lib/core/stars';
import { JOURNEY, type Stop } from '.';

/** Where a player's progress holds their longest chain on the journey. */
export const CHAIN_KEY = 'longest chain';

/** Where it holds a level's stars. */
export function starsKey(id: string): string {
  return `journey ${id}`;
}

export function starsAt(progress: Progress, { id }: Stop): number {
  return Math.max(0, Math.min(Math.floor(progress[starsKey(id)] ?? 0), MOST_STARS));
}

export function starsIn(progress: Progress, stops: Stop[]): { earned: number; most: number } {
  const earned = stops.reduce((sum, stop) => sum + starsAt(progress, stop), 0);
  return { earned, most: stops.length * MOST_STARS };
}

/** A win opens the next two levels, so that no one level can bar the way. */
export function isOpen(progress: Progress, { number }: Stop): boolean {
  const near = JOURNEY.slice(Math.max(0, number - 3), number);
  return number <= 2 || near.some((stop) => starsAt(progress, stop) > 0);
}

/** Where the player's way ends; at the journey's end, a level passed over, or else one short of a star. */
export function nextStop(progress: Progress): Stop {
  const unwon = JOURNEY.filter((stop) => starsAt(progress, stop) === 0);
  const passedOver = ({ number }: Stop): boolean =>
    number < JOURNEY.length && starsAt(progress, JOURNEY[number]) > 0;
  return (
    unwon.find((stop) => !passedOver(stop)) ??
    unwon.at(0) ??
    JOURNEY.find((stop) => starsAt(progress, stop) < MOST_STARS) ??
    JOURNEY[0]
  );
}
