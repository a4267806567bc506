import { expect, type Locator, type Page } from '@playwright/test';
import { solve } from '../../src/lib/games/link/hints/solve';
import { cellAt, makeTile, STONE, type Pair } from '../../src/lib/games/link/rules/board';
import { moves } from '../../src/lib/games/link/rules/moves';
import { layOut } from '../../src/lib/games/link/rules/shapes';

/** A tile's or a stone's name, in English or Chinese. */
const NAME = /^(.+?)(?:, row |，第 )(\d+)(?:, column | 行，第 )(\d+)(?: 列)?$/;

/** The page or, in a duel, one player's side of it. */
type Scope = Page | Locator;

export const boardOn = (page: Scope) => page.getByRole('group', { name: /^(Board|棋盘)$/ });
export const tilesOn = (page: Scope) => boardOn(page).getByRole('button');
export const tileNamed = (page: Scope, name: string) =>
  boardOn(page).getByLabel(name, { exact: true });
export const labelsOf = (tiles: Locator) =>
  tiles.evaluateAll((all) => all.map((tile) => tile.ariaLabel));

/** The board as a screen reader would learn it, with the name of what stands in each cell. */
export async function readBoard(page: Scope) {
  await expect(tilesOn(page).first()).toBeVisible();
  const labels = await boardOn(page)
    .getByLabel(NAME)
    .evaluateAll((elements) => elements.map((element) => element.ariaLabel ?? ''));
  return boardNamed(labels);
}

/** The board whose tiles and stones have these names. */
export function boardNamed(labels: string[]) {
  const things = labels.map((label) => {
    const [, picture, row, column] = NAME.exec(label) ?? [];
    return { label, picture, x: Number(column) - 1, y: Number(row) - 1 };
  });
  const width = Math.max(...things.map(({ x }) => x)) + 1;
  const height = Math.max(...things.map(({ y }) => y)) + 1;
  const board = layOut({ width, height, shape: 'full', gravity: 'none' });
  const pictures = [...new Set(things.map(({ picture }) => picture))];
  const names = new Map<number, string>();
  things.forEach(({ label, picture, x, y }, serial) => {
    const stone = picture === 'stone' || picture === '石块';
    board.cells[cellAt(board, x, y)] = stone ? STONE : makeTile(pictures.indexOf(picture), serial);
    names.set(cellAt(board, x, y), label);
  });
  return { board, namesOf: (pair: Pair) => pair.map((cell) => names.get(cell) ?? '') };
}

/** The names of two tiles that can go now: where gravity allows, on a way to an empty board. */
export async function findPair(page: Scope) {
  const { board, namesOf } = await readBoard(page);
  let positions = 500;
  const verdict = solve(board, () => positions-- > 0);
  return namesOf(verdict.kind === 'won' ? verdict.proof[0] : [...moves(board)][0]);
}

/** Clicks up to `count` pairs away, stopping when the board is empty. */
export async function clickPairs(page: Scope, count: number) {
  // Until a result has left, the board is that of the run before.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(tilesOn(page).first()).toBeVisible();
  let left = await tilesOn(page).count();
  for (let made = 0; made < count && left > 0; made++) {
    for (const name of await findPair(page)) await tileNamed(page, name).click();
    left -= 2;
    await expect(tilesOn(page)).toHaveCount(left);
  }
}

/** Wins the board, or the stage, that a page shows, by reading tile names and clicking. */
export const winBoard = (page: Scope) => clickPairs(page, Infinity);
