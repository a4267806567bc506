// The stones, and for each empty cell what either side would make there, kept up move by move.
import {
  BLACK,
  CELLS,
  FREESTYLE,
  MARGIN,
  NO_CELL,
  RENJU,
  ROLES,
  WHITE,
  WIDTH,
} from '../../shared/grid';
import { DOUBLE_THREE, FOUR_THREE, PLAIN_FOUR, TALLY_FIELD } from '../../shared/shapes';
import { addressOf, arrayAt } from '../arrays';
import { CODES, threats } from './crossings';
import { bitOf, Cell, lineOf, LINES, MAX_POINTS, Side, stepOf } from './grid';
import { completions, REACH, shapes, WINDOWS, windowsAt, WITHIN_REACH } from './patterns';

/** Stones that can be placed on top of a loaded position. */
export const MAX_HEIGHT = 160;
/** A stone changes its own cell and at most ten on each line. */
export const MAX_CHANGES = MAX_POINTS + MAX_HEIGHT * 41;

export let size = 0;
export let rule = FREESTYLE;
/** The side that has forbidden points, or -1. */
export let restricted = -1;
export let height = 0;

/** By line and side, a bit for each stone. Cells off the board are set for both sides. */
export const lines = arrayAt<i32>(memory.data(4 * 2 * LINES));
/** By cell and side: the code of four shapes, and above it their threat. 0 under a stone. */
const states = arrayAt<i32>(memory.data(4 * 2 * CELLS));
/** For each side, cells where it could make four or five. Some no longer can: check on reading. */
export const fours = arrayAt<i32>(memory.data(4 * 2 * MAX_CHANGES));
/** For each changed cell: the cell, and its two states before the change. */
const journal = arrayAt<i32>(memory.data(4 * 3 * MAX_CHANGES));

// What a frame holds for each height. The first three come once for each side.
const FOURS_END = 0;
const TALLY = 2;
/** Counts double threes, and above them fours of every kind. */
const LESSER_TALLY = 4;
const KEY = 6;
const CHECK = 7;
const JOURNAL_END = 8;
const MOVE = 9;
const FRAME = 16;
const frames = arrayAt<i32>(memory.data(4 * FRAME * (MAX_HEIGHT + 1)));

const THREAT_BITS = 7 << 16;

/** Empties the board. Stones are then set up with `setStone`, and `survey` ends the loading. */
export function clear(newSize: i32, newRule: i32): void {
  size = newSize;
  rule = newRule;
  restricted = rule === RENJU ? BLACK : -1;
  height = 0;
  memory.fill(addressOf(lines), 0xff, 4 * 2 * LINES);
  memory.fill(addressOf(states), 0, 4 * 2 * CELLS);
  memory.fill(addressOf(frames), 0, 4 * FRAME);
  frames[FOURS_END + WHITE] = foursStart(WHITE);
  // The same stones under another rule, or on another board, are another position.
  mixIn(CELLS + size * ROLES + rule, BLACK);
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let x = MARGIN; x < MARGIN + size; x++) {
      toggle(y * WIDTH + x, BLACK);
      toggle(y * WIDTH + x, WHITE);
    }
  }
}

export function setStone(cell: Cell, side: Side): void {
  toggle(cell, side);
  mixIn(cell, side);
}

/** Works out every cell's states from the lines alone. */
export function survey(): void {
  for (let cell = 0; cell < CELLS; cell++) {
    if (!isEmpty(cell)) continue;
    let black = 0;
    let white = 0;
    for (let direction = 0; direction < 4; direction++) {
      const windows = windowsOf(cell, direction);
      black |= (<i32>shapes[roleOf(BLACK) * WINDOWS + (windows & 0xffff)]) << (direction * 4);
      white |= (<i32>shapes[roleOf(WHITE) * WINDOWS + (windows >> 16)]) << (direction * 4);
    }
    change(0, cell, 0, black, white);
  }
}

export function place(cell: Cell, side: Side): void {
  const frame = ++height * FRAME;
  for (let field = 0; field < JOURNAL_END; field += 4) {
    v128.store(
      addressOf(frames, frame + field),
      v128.load(addressOf(frames, frame - FRAME + field)),
    );
  }
  frames[frame + MOVE] = cell * 2 + side;
  mixIn(cell, side);
  let end = change(frames[frame - FRAME + JOURNAL_END], cell, 0, 0, 0);
  end = inline.always(placeOnLine(end, cell, side, 0));
  end = inline.always(placeOnLine(end, cell, side, 1));
  end = inline.always(placeOnLine(end, cell, side, 2));
  frames[frame + JOURNAL_END] = inline.always(placeOnLine(end, cell, side, 3));
}

export function undo(): void {
  const frame = height-- * FRAME;
  const end = frames[frame + JOURNAL_END];
  for (let entry = frames[frame - FRAME + JOURNAL_END]; entry < end; entry += 3) {
    store<i64>(addressOf(states, journal[entry] * 2), load<i64>(addressOf(journal, entry + 1)));
  }
  toggle(frames[frame + MOVE] >> 1, frames[frame + MOVE] & 1);
}

export function roleOf(side: Side): i32 {
  return rule + (side & (<i32>(rule === RENJU)));
}

export function isEmpty(cell: Cell): bool {
  const row = (cell >> 5) * 2;
  return (((lines[row] | lines[row + 1]) >> (cell & 31)) & 1) === 0;
}

export function hasStone(cell: Cell, side: Side): bool {
  const row = (cell >> 5) * 2;
  return (((lines[row + side] & ~lines[row + 1 - side]) >> (cell & 31)) & 1) === 1;
}

/** Whether neither side can ever make five. */
export function isDead(): bool {
  for (let slot = 0; slot < 2 * CELLS; slot++) if (states[slot] !== 0) return false;
  return true;
}

export function shape(cell: Cell, side: Side, direction: i32): i32 {
  return (states[cell * 2 + side] >> (direction * 4)) & 15;
}

export function threat(cell: Cell, side: Side): i32 {
  return states[cell * 2 + side] >> 16;
}

/** After a stone on `cell`, where five could follow along a line: bits centred on `REACH`. */
export function fivesAfter(cell: Cell, side: Side, direction: i32): i32 {
  return completions[windowOf(cell, side, direction)];
}

/** To be tested with the `ANY_` masks. */
export function tally(side: Side): i32 {
  return frames[height * FRAME + TALLY + side];
}

export function canMakeFour(side: Side): bool {
  return frames[height * FRAME + LESSER_TALLY + side] > TALLY_FIELD;
}

export function canMakeDoubleThree(side: Side): bool {
  return (frames[height * FRAME + LESSER_TALLY + side] & TALLY_FIELD) !== 0;
}

export function foursStart(side: Side): i32 {
  return side * MAX_CHANGES;
}

export function foursEnd(side: Side): i32 {
  return frames[height * FRAME + FOURS_END + side];
}

/** One hash of the stones. `checkAt` is a second, independent one. */
export function key(): i32 {
  return frames[height * FRAME + KEY];
}

export function checkAt(level: i32): i32 {
  return frames[level * FRAME + CHECK];
}

/** The stone that brought the board to a height, if it came after the loaded position. */
export function moveAt(level: i32): Cell {
  return level > 0 ? frames[level * FRAME + MOVE] >> 1 : NO_CELL;
}

/** The side's window round a cell, as an index into `shapes`. */
function windowOf(cell: Cell, side: Side, direction: i32): i32 {
  return roleOf(side) * WINDOWS + ((windowsOf(cell, direction) >> (side * 16)) & 0xffff);
}

/** Both sides' windows, as `windowsAt` gives them. */
export function windowsOf(cell: Cell, direction: i32): i32 {
  const line = lineOf(cell, direction) * 2;
  return windowsAt(lines[line], lines[line + 1], bitOf(cell, direction));
}

function toggle(cell: Cell, side: Side): void {
  lines[lineOf(cell, 0) * 2 + side] ^= 1 << bitOf(cell, 0);
  lines[lineOf(cell, 1) * 2 + side] ^= 1 << bitOf(cell, 1);
  lines[lineOf(cell, 2) * 2 + side] ^= 1 << bitOf(cell, 2);
  lines[lineOf(cell, 3) * 2 + side] ^= 1 << bitOf(cell, 3);
}

/** A stone's key is its number, scrambled by two rounds of multiplying by a large odd constant. */
function mixIn(cell: Cell, side: Side): void {
  let bits = <i64>(cell * 2 + side + 1) * 0x1e3779b97f4a7c15;
  bits = (bits ^ (bits >>> 29)) * 0x1e3779b97f4a7c15;
  bits ^= bits >>> 31;
  frames[height * FRAME + KEY] ^= <i32>bits;
  frames[height * FRAME + CHECK] ^= <i32>(bits >>> 32);
}

/** Puts a stone on one of its lines, and returns the journal's new end. */
function placeOnLine(end: i32, cell: Cell, side: Side, direction: i32): i32 {
  const line = lineOf(cell, direction) * 2;
  const centre = bitOf(cell, direction);
  lines[line + side] |= 1 << centre;
  const black = lines[line];
  const white = lines[line + 1];
  const shift = direction * 4;
  const blackFirst = roleOf(BLACK) * WINDOWS;
  const whiteFirst = roleOf(WHITE) * WINDOWS;
  // Where an overline wins, a stone five cells off makes no difference.
  const influence = rule === FREESTYLE ? 0b01111011110 : WITHIN_REACH;
  for (let empty = (influence << (centre - REACH)) & ~(black | white); empty; empty &= empty - 1) {
    const bit = ctz(empty);
    const windows = windowsAt(black, white, bit);
    const blackShape = (<i32>shapes[blackFirst + (windows & 0xffff)]) << shift;
    const whiteShape = (<i32>shapes[whiteFirst + (windows >> 16)]) << shift;
    const other = cell + (bit - centre) * stepOf(direction);
    end = inline.always(change(end, other, 0xffff ^ (15 << shift), blackShape, whiteShape));
  }
  return end;
}

/** Replaces the shapes of a cell that are not `kept`, and returns the journal's new end. */
function change(end: i32, cell: Cell, kept: i32, blackShapes: i32, whiteShapes: i32): i32 {
  const slot = cell * 2;
  const blackWas = states[slot];
  const whiteWas = states[slot + 1];
  const blackCode = (blackWas & kept) | blackShapes;
  const whiteCode = (whiteWas & kept) | whiteShapes;
  const black = blackCode | ((<i32>threats[(restricted + 1) * CODES + blackCode]) << 16);
  const white = whiteCode | ((<i32>threats[whiteCode]) << 16);
  states[slot] = black;
  states[slot + 1] = white;
  journal[end] = cell;
  journal[end + 1] = blackWas;
  journal[end + 2] = whiteWas;
  if ((blackWas ^ black) & THREAT_BITS)
    inline.always(recount(cell, BLACK, blackWas >> 16, black >> 16));
  if ((whiteWas ^ white) & THREAT_BITS)
    inline.always(recount(cell, WHITE, whiteWas >> 16, white >> 16));
  return end + 3;
}

function tallyUnit(kind: i32): i32 {
  return select<i32>(1 << (9 * (kind - FOUR_THREE)), 0, kind >= FOUR_THREE);
}

function lesserTallyUnit(kind: i32): i32 {
  return select<i32>(1 << 9, <i32>(kind === DOUBLE_THREE), kind >= PLAIN_FOUR);
}

function recount(cell: Cell, side: Side, before: i32, after: i32): void {
  const frame = height * FRAME + side;
  frames[frame + TALLY] += tallyUnit(after) - tallyUnit(before);
  frames[frame + LESSER_TALLY] += lesserTallyUnit(after) - lesserTallyUnit(before);
  // Written either way and kept or not, since a branch here would be mispredicted.
  fours[frames[frame + FOURS_END]] = cell;
  frames[frame + FOURS_END] += (<i32>(after >= PLAIN_FOUR)) & (<i32>(before < PLAIN_FOUR));
}
