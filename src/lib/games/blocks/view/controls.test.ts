import { expect, test } from 'vitest';
import { rules } from '../rules';
import { scene } from '../rules/drawn';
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
  controls.resume();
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
  controls.resume();
  expect([state.pressed, state.counts.pieces]).toEqual([['right'], 1]);
});
