import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { fitBoard, isTurned, type Size } from '../board/fit';

/** Reactive. Where there is no window, no board is turned. */
export function windowSize(): Size {
  return { width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 };
}

/** What lies around the board, in CSS pixels: across and down, with the aids in the bar or apart. */
const CHROME = {
  sideways: { inBar: [106, 32], apart: [196, 32] },
  upright: { inBar: [8, 68], apart: [8, 128] },
} as const;

/** Whether the status bar is a column beside the board. */
export function isSideways(window: Size): boolean {
  return window.width > window.height && window.height <= 520;
}

/** The shorter side of a tile in a window of this size, known before there is a board to measure. */
export function tileSizeIn(board: Size, window: Size, aids: 'inBar' | 'apart' = 'inBar'): number {
  const [across, down] = CHROME[isSideways(window) ? 'sideways' : 'upright'][aids];
  const { tile } = fitBoard(board, isTurned(board, window), {
    width: window.width - across,
    height: window.height - down,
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
  const shrinks = tileSizeIn(board, window, 'apart') < Math.min(44, tileSizeIn(board, window));
  return shrinks && window.width >= SHARED_BAR * rem;
}
