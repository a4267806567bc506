import { expect, test } from 'vitest';
import { axisMarks } from './axis';

test.each([
  [110, 1200, [0, 500, 1000, 1500]],
  [820, 870, [820, 840, 860, 880]],
  [0, 0, [0, 1]],
  [70, 70, [70, 71]],
  [1, 2_400_000, [0, 1_000_000, 2_000_000, 3_000_000]],
])('scores from %i to %i lie within round marks', (least, most, marks) => {
  expect(axisMarks('score', least, most)).toEqual(marks);
});

test.each([
  [36.5, 37.2, [36, 37, 38]],
  [50, 110, [30, 60, 90, 120]],
  [70, 500, [0, 300, 600]],
])('times from %d s to %d s are marked as on a clock', (least, most, marks) => {
  expect(axisMarks('time', least * 60, most * 60).map((ticks) => ticks / 60)).toEqual(marks);
});
