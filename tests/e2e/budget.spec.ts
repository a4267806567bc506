import { GAMES } from '../app';
import { BUDGETS, firstBoard, offlineApp } from '../bytes';
import { expect, test } from './support/test';

const listing = (files: { name: string; bytes: number }[]) =>
  files.map(({ name, bytes }) => `${bytes} ${name}`).join('\n');

for (const game of GAMES) {
  test(`the first board of ${game.name} is within its byte budget`, async ({ page, site }) => {
    const { bytes, files } = await firstBoard(page, site, game);
    expect(bytes, listing(files)).toBeLessThanOrEqual(BUDGETS.firstBoard);
  });
}

test('the whole offline app is within its byte budget', () => {
  const { bytes, files } = offlineApp();
  expect(bytes, listing(files)).toBeLessThanOrEqual(BUDGETS.offlineApp);
});
