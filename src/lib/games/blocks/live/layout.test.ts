import { expect, test } from 'vitest';
import { layOut } from './layout';

test('the field takes the whole height of an upright phone, with one column beside it', () => {
  expect(layOut(352, 572, false)).toMatchObject({ cell: 27, trays: 'right', pad: null });
});

test('a tall phone puts the trays above, which makes the field wider', () => {
  expect(layOut(382, 776, false)).toMatchObject({ cell: 34, trays: 'above' });
});

test('a wide screen gives Hold its own column', () => {
  expect(layOut(1252, 716, false)).toMatchObject({ cell: 33, trays: 'around' });
});

test('buttons go under an upright field and beside a sideways one', () => {
  expect([layOut(352, 584, true).pad, layOut(730, 382, true).pad]).toEqual(['below', 'beside']);
});
