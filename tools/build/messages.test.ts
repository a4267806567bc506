import { expect, test } from 'vitest';
import { filledIn } from './messages';

test('a missing message, or a missing group of them, falls back to English', () => {
  const english = { run: { pause: 'Pause', resume: 'Resume' }, home: { play: 'Play' } };
  expect(filledIn(english, { run: { pause: 'Pausa' } })).toEqual({
    run: { pause: 'Pausa', resume: 'Resume' },
    home: { play: 'Play' },
  });
});
