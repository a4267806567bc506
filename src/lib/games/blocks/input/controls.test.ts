import { expect, test } from 'vitest';
import { rules } from '../rules';
import { scene } from '../testing/scenes';
import { Controls } from './controls';

function setUp() {
  const state = scene();
  return { state, controls: new Controls((action) => rules.act(state, action)) };
}

test('no key sticks after focus is lost', () => {
  const { state, controls } = setUp();
  controls.press('ArrowLeft', 'left');
  controls.press('ArrowDown', 'down');
  controls.releaseAll();
  controls.resume(state.handling.delay);
  const { piece } = state.falling;
  rules.advance(state, 30);
  expect(state.falling.piece).toEqual(piece);
});

test('a direction stays down until the last key that holds it is let go', () => {
  const { state, controls } = setUp();
  controls.press('ArrowLeft', 'left');
  controls.press('finger', 'left');
  controls.release('ArrowLeft');
  expect(state.pressed).toEqual(['left']);
  controls.release('finger');
  expect(state.pressed).toEqual([]);
});

test('a direction held through a pause is pressed again, and a hard drop is not', () => {
  const { state, controls } = setUp();
  controls.press('Space', 'drop');
  controls.press('ArrowRight', 'right');
  rules.act(state, { type: 'releaseKeys' });
  controls.resume(state.handling.delay);
  expect([state.pressed, state.counts.pieces]).toEqual([['right'], 1]);
});

test.each([
  { held: 160, cells: 1 },
  { held: 170, cells: 4 },
])('a side held for $held ms of a countdown moves $cells in five ticks', ({ held, cells }) => {
  const state = scene();
  const { x } = state.falling.piece;
  let counting = true;
  const controls = new Controls((action) => counting || rules.act(state, action));
  controls.press('ArrowRight', 'right', 1000);
  counting = false;
  controls.resume(state.handling.delay, 1000 + held);
  rules.advance(state, 5);
  expect(state.falling.piece.x - x).toBe(cells);
});

test('up on a gamepad drops, but not under a thumb that is on a side', () => {
  const { state, controls } = setUp();
  controls.onGamepad('up', true, new Set(['left', 'up']));
  expect(state.counts.pieces).toBe(0);
  controls.onGamepad('up', true, new Set(['up']));
  expect(state.counts.pieces).toBe(1);
});
