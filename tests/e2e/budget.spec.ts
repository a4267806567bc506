import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../app';
import { FIRST_MOVE_BOUND, GUIDES, firstAnsweredMove, offlineApp } from '../bytes';
import { BUILD } from '../site';
import { expect, test } from './support/test';

const listing = (files: { name: string; bytes: number }[]) =>
  files.map(({ name, bytes }) => `${bytes} ${name}`).join('\n');

const withPuzzles = (files: { name: string }[]) =>
  files.filter(
    ({ name }) => name.endsWith('.js') && readFileSync(join(BUILD, name)).includes('GC[win by'),
  );

for (const game of GAMES) {
  test(`the first answered move of ${game.name} stays within its bound`, async ({ page, site }) => {
    const { bytes, files } = await firstAnsweredMove(page, site, game);
    expect(withPuzzles(files)).toEqual([]);
    expect(bytes, listing(files)).toBeLessThanOrEqual(FIRST_MOVE_BOUND);
  });
}

test('the whole offline app is within its byte guide', () => {
  const { bytes, files } = offlineApp();
  expect(withPuzzles(files)).toHaveLength(1);
  expect(bytes, listing(files)).toBeLessThanOrEqual(GUIDES.offlineApp);
});
