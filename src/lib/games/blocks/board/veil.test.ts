import { expect, test } from 'vitest';
import { createFalling } from '../rules/falling';
import { emptyField, landing, place } from '../rules/field';
import { SHAPES, type Shape } from '../rules/piece';
import { levelled } from './veil';

function stackOf(shapes: Shape[]) {
  const field = emptyField();
  for (const shape of shapes) {
    place(field, landing(field, createFalling(field, { shape, rotation: 0 }).piece));
  }
  return field;
}

test.each(SHAPES)('a rival’s %s looks like any other piece', (shape) => {
  expect(levelled(stackOf([shape])).join(' ')).toBe('0,0 1,0 2,0 3,0');
});

test('a rival’s stack rises with its tiles, and never shows a full row', () => {
  const lastPiece = levelled(stackOf(['T', 'S', 'I'])).slice(8);
  expect(lastPiece.join(' ')).toBe('8,0 0,1 1,1 2,1');
});
