import type { GamepadButton } from '$lib/platform/gamepad';
import { isShortcut } from '$lib/platform/input';
import { DOWN, LEFT, RIGHT, UP, type Direction } from '../rules/board';

/** By place on the keyboard, so that WASD works in any layout and under an input method. */
const KEY_DIRECTIONS: Partial<Record<string, Direction>> = {
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  KeyW: UP,
  KeyD: RIGHT,
  KeyS: DOWN,
  KeyA: LEFT,
};

export const GAMEPAD_DIRECTIONS: Partial<Record<GamepadButton, Direction>> = {
  up: UP,
  right: RIGHT,
  down: DOWN,
  left: LEFT,
};

export function keyDirection(event: KeyboardEvent): Direction | undefined {
  return isShortcut(event) ? undefined : (KEY_DIRECTIONS[event.code] ?? KEY_DIRECTIONS[event.key]);
}
