import { expect, test, vi } from 'vitest';
import { heldButtons, onGamepad } from './gamepad';

function held(mapping: string, count: number, pushed: number | null, axes: number[]) {
  const buttons = Array.from({ length: count }, (_, index) => ({ pressed: index === pushed }));
  return heldButtons({ mapping, buttons, axes } as unknown as Gamepad);
}

test('the eighth button is a trigger on a standard gamepad, and Start on another', () => {
  expect(held('standard', 17, 7, [])).toEqual(['rightTrigger']);
  expect(held('', 11, 7, [])).toEqual(['start']);
  expect(held('', 12, 9, [])).toEqual(['start']);
});

test.each([
  [0, 0, []],
  [-1, 0, ['left']],
  [0, 1, ['down']],
  [1, -1, ['right', 'up']],
])('a direction pad on the last two axes at %i, %i is %j', (x, y, directions) => {
  expect(held('', 11, null, [0, 0, -1, 0, 0, -1, x, y])).toEqual(directions);
});

test.each([
  [0, []],
  [1.28571, []],
  [3.28571, []],
  [-1, ['up']],
  [-0.42857, ['right']],
  [0.14286, ['down']],
  [1, ['up', 'left']],
])('a direction pad on the tenth axis at %f is %j', (value, directions) => {
  expect(held('', 12, null, [...Array(9).fill(0), value])).toEqual(directions);
});

test('resting triggers and a home button are no directions', () => {
  expect(held('', 13, 12, [0, 0, 0, 0, -1, -1])).toEqual([]);
  expect(held('', 16, 14, [0, 0, 0, 0])).toEqual(['left']);
});

test.each([
  [
    ['a', 'b'],
    [['a'], ['b'], ['a', 'b']],
  ],
  [['a'], [[], ['a'], ['a']]],
])('with %j pressed on as many gamepads, the two players and a lone one hear %j', (down, heard) => {
  const pads = down.map(() => ({ mapping: 'standard', axes: [], buttons: [] }));
  const frames = [];
  vi.stubGlobal('navigator', { getGamepads: () => [null, ...pads] });
  vi.stubGlobal('requestAnimationFrame', (poll) => frames.push(poll));
  for (const name of ['cancelAnimationFrame', 'addEventListener']) vi.stubGlobal(name, () => {});
  const got = [0, 1, undefined].map((player) => {
    const buttons = [];
    onGamepad((button) => buttons.push(button), player);
    return buttons;
  });
  pads.forEach((pad, index) => (pad.buttons[index] = { pressed: true }));
  for (const poll of frames.splice(0)) poll();
  expect(got).toEqual(heard);
});
