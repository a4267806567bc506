import { expect, test } from 'vitest';
import { layOut } from './layout';

test('the field takes the whole height of an upright phone, with one column beside it', () => {
  expect(layOut(352, 584, false)).toMatchObject({ cell: 27, wide: false, pad: null });
});

test('a wide screen gives Hold its own column', () => {
  expect(layOut(1252, 716, false)).toMatchObject({ cell: 33, wide: true });
});

test('buttons go under an upright field and beside a sideways one', () => {
  expect([layOut(352, 584, true).pad, layOut(730, 382, true).pad]).toEqual(['below', 'beside']);
});
