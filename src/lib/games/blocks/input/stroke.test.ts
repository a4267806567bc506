import { expect, test } from 'vitest';
import { Stroke } from './stroke';

type Sample = [x: number, y: number, time: number, piece?: number];

/** What a finger does that lands at the origin, passes these points, and lifts at the last. */
function trace(...samples: Sample[]) {
  const stroke = new Stroke({ x: 0, y: 0, time: 0 }, 20, 0);
  return samples
    .flatMap(([x, y, time, piece = 0], index) =>
      index < samples.length - 1
        ? stroke.move({ x, y, time }, piece)
        : stroke.end({ x, y, time }, piece, { type: 'turn', turn: 1 }),
    )
    .map((action) => (action.type === 'step' ? action.direction : action.type))
    .join(' ');
}

test('a tap turns, even if the finger rolls a little, and a long press does nothing', () => {
  expect(trace([4, 3, 40], [5, 3, 90])).toBe('turn');
  expect(trace([0, 0, 900])).toBe('');
});

test('a drag moves cell by cell, there and back, and is no tap', () => {
  expect(trace([25, 0, 50], [65, 4, 100], [15, 0, 200], [0, 0, 300])).toBe(
    'right right right left left left',
  );
});

test('a slow drag down lowers the piece without dropping it', () => {
  expect(trace([0, 20, 100], [0, 40, 200], [0, 60, 300], [0, 60, 310])).toBe('down down down');
});

test('a flick down drops, and stays in its column though it slants', () => {
  expect(trace([12, 25, 20], [24, 50, 40], [36, 75, 60], [36, 75, 65])).toBe('down down down drop');
});

test('a drag may end in a flick', () => {
  expect(trace([40, 0, 200], [40, 2, 400], [42, 45, 440], [42, 45, 450])).toBe(
    'right right down down drop',
  );
});

test('a fast drag that stops before the finger lifts is no flick', () => {
  expect(trace([0, 60, 50], [0, 60, 400])).toBe('down down down');
});

test('a flick up holds', () => {
  expect(trace([0, -30, 30], [0, -60, 60], [0, -60, 65])).toBe('hold');
});

test('a flick begun on a piece that then locks leaves the next piece alone', () => {
  expect(trace([0, 20, 20], [0, 60, 40, 1], [0, 90, 60, 1])).toBe('down');
});
