import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { fitBoard, isTurned, type Size } from '../board/fit';

/** Reactive. Where there is no window, no board is turned. */
export function windowSize(): Size {
  return { width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 };
}

/** What the frame and the time bar take, in CSS pixels, with and without a row for the aids. */
const CHROME = { sideways: [196, 20], upright: [8, 68], aids: 48 } as const;

/** The shorter side of a tile in a window of this size, known before there is a board to measure. */
export function tileSizeIn(board: Size, window: Size, aidsRow = false): number {
  const sideways = window.width > window.height && window.height <= 520;
  const [across, down] = sideways ? CHROME.sideways : CHROME.upright;
  const { tile } = fitBoard(board, isTurned(board, window), {
    width: window.width - across,
    height: window.height - down - (aidsRow && !sideways ? CHROME.aids : 0),
  });
  return Math.min(tile.width, tile.height);
}

/** The narrowest status bar that holds the aids beside its figures, in text sizes. */
const SHARED_BAR = 19;

/**
 * The aids lie under the thumb, unless tiles that are already small would shrink for it and the
 * status bar has room for them. `rem` is the player's text size.
 */
export function hasAidsInBar(board: Size, window: Size, rem: number): boolean {
  const shrinks = tileSizeIn(board, window, true) < Math.min(44, tileSizeIn(board, window));
  return shrinks && window.width >= SHARED_BAR * rem;
}
