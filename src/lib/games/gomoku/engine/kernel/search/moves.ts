// One list of moves for each height of the board, all in one array. Each way of filling the current
// list returns where it ends. Forbidden points are left for the caller to skip.
import { CELL_MASK, MARGIN, WIDTH } from '../../shared/grid';
import { ANY_WINNING_FOUR, FOUR, PLAIN_FOUR, THREE, WINNING_FOUR } from '../../shared/shapes';
import { arrayAt } from '../arrays';
import * as board from '../board/board';
import { isThree } from '../board/crossings';
import { Cell, MAX_POINTS, Side, stepOf } from '../board/grid';
import { REACH } from '../board/patterns';
import { blockOf, isWinningFourThree } from '../board/threats';

export const entries = arrayAt<i32>(memory.data(4 * (board.MAX_HEIGHT + 1) * MAX_POINTS));
const stones = arrayAt<i32>(memory.data(4 * WIDTH));
/** By row, a bit for each cell: those that stop one threat, and those that stop all so far. */
const stopsOne = arrayAt<i32>(memory.data(4 * WIDTH));
const chosen = arrayAt<i32>(memory.data(4 * WIDTH));

export function start(): i32 {
  return board.height * MAX_POINTS;
}

/** Empty cells within two of a stone, or within three along a line. */
export function nearStones(): i32 {
  for (let y = MARGIN; y < MARGIN + board.size; y++)
    stones[y] = board.lines[y * 2] ^ board.lines[y * 2 + 1];
  for (let y = MARGIN + board.size; y < MARGIN + board.size + 3; y++) stones[y] = 0;
  for (let y = MARGIN; y < MARGIN + board.size; y++) {
    const close = stones[y - 2] | stones[y - 1] | stones[y] | stones[y + 1] | stones[y + 2];
    const far = stones[y - 3] | stones[y] | stones[y + 3];
    const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
    chosen[y] = square | far | (far << 3) | (far >> 3);
  }
  return listChosen();
}

/** Where `mustDefend` holds: every move that does not lose to the threat, own fours included. */
export function defences(side: Side): i32 {
  const attacker = side ^ 1;
  const facesThree = (board.tally(attacker) & ANY_WINNING_FOUR) !== 0;
  const end = MARGIN + board.size;
  for (let y = MARGIN; y < end; y++) chosen[y] = ~0;

  for (let entry = board.foursStart(attacker); entry < board.foursEnd(attacker); entry++) {
    const cell = board.fours[entry];
    if (board.threat(cell, attacker) === WINNING_FOUR) addAgainstFour(cell, attacker);
    else if (facesThree || !isWinningFourThree(cell, attacker)) continue;
    else addAgainstFourThree(cell, attacker);
    for (let y = MARGIN; y < end; y++) {
      chosen[y] &= stopsOne[y];
      stopsOne[y] = 0;
    }
  }
  for (let entry = board.foursStart(side); entry < board.foursEnd(side); entry++) {
    const cell = board.fours[entry];
    if (board.threat(cell, side) >= PLAIN_FOUR) chosen[cell >> 5] |= 1 << (cell & 31);
  }
  return listChosen();
}

/** Brings the best-rated of the entries from `index` on to `index`, and returns it. */
export function pickBest(index: i32, end: i32): i32 {
  let best = entries[index];
  let found = index;
  for (let other = index + 1; other < end; other++) {
    if (entries[other] > best) {
      best = entries[other];
      found = other;
    }
  }
  entries[found] = entries[index];
  entries[index] = best;
  return best;
}

/** Brings a cell's entry to the head of the list, and says whether it was there at all. */
export function promote(cell: Cell, end: i32): bool {
  const head = start();
  for (let index = head; index < end; index++) {
    const entry = entries[index];
    if ((entry & CELL_MASK) !== cell) continue;
    entries[index] = entries[head];
    entries[head] = entry;
    return true;
  }
  return false;
}

function add(cell: Cell): void {
  if (board.isEmpty(cell)) stopsOne[cell >> 5] |= 1 << (cell & 31);
}

function addLine(cell: Cell, direction: i32): void {
  for (let offset = -4; offset <= 4; offset++) add(cell + offset * stepOf(direction));
}

/** A winning four is stopped on its own cell, or on one of the fives that it would threaten. */
function addAgainstFour(cell: Cell, attacker: Side): void {
  add(cell);
  for (let direction = 0; direction < 4; direction++) {
    if (board.shape(cell, attacker, direction) < FOUR) continue;
    let fives = board.fivesAfter(cell, attacker, direction);
    for (; fives !== 0; fives &= fives - 1) {
      add(cell + (ctz(fives) - REACH) * stepOf(direction));
    }
  }
}

/** Spoil the four or the three, or arrange that blocking the four makes a four in return. */
function addAgainstFourThree(cell: Cell, attacker: Side): void {
  const block = blockOf(cell, attacker);
  add(block);
  for (let direction = 0; direction < 4; direction++) {
    if (isThree(board.shape(cell, attacker, direction))) addLine(cell, direction);
    if (board.shape(block, attacker ^ 1, direction) >= THREE) addLine(block, direction);
  }
}

function listChosen(): i32 {
  let end = start();
  for (let y = MARGIN; y < MARGIN + board.size; y++) {
    let empty = chosen[y] & ~(board.lines[y * 2] | board.lines[y * 2 + 1]);
    for (; empty !== 0; empty &= empty - 1) entries[end++] = y * WIDTH + ctz(empty);
  }
  return end;
}
