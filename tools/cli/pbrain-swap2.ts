import type { Seed } from '$lib/core/random';
import type { Engine } from '$lib/games/gomoku/engine/engine';
import { afterMove, type Point, type Position } from '$lib/games/gomoku/engine/position';
import { chooseSide, openingStone } from '$lib/games/gomoku/engine/swap2';
import { SWAP2_CHOICES } from '$lib/games/gomoku/rules/swap2';

/** Swap2 asks for an answer to an empty board, to the first three stones, and to two more. */
export const SWAP2_STONE_COUNTS = [0, 3, 5];

/** A choice and then a stone take 13 looks between them. The rest is a margin. */
const LOOKS = 20;

/** The opening's stones to place next, or the colour that the engine takes. */
export function answerSwap2(
  engine: Engine,
  position: Position,
  milliseconds: number,
  seed: Seed,
): Point[] | 'black' | 'white' {
  const look = { milliseconds: milliseconds / LOOKS };
  const placed = position.black.length + position.white.length;
  if (placed > 0) {
    const choices = SWAP2_CHOICES.filter((choice) => placed === 3 || choice !== 'twoMore');
    const choice = chooseSide(engine, position, look, choices);
    if (choice !== 'twoMore') return choice;
  }
  const stones: Point[] = [];
  for (let now = position; stones.length < (placed === 0 ? 3 : 2);) {
    const stone = openingStone(engine, now, look, seed + stones.length);
    stones.push(stone);
    now = afterMove(now, stone);
  }
  return stones;
}
