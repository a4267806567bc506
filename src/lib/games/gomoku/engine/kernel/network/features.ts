// Each empty cell's features are the sum of eight rows: one for each side's window on each line.
// They follow the board only when asked, so moves that are never scored cost nothing. A change
// writes a new record and leaves the old one, so undoing it only points the cell back.
import { BLACK, CELLS, WHITE } from '../../shared/grid';
import { CHANNELS, FEATURES, POOLS } from '../../shared/network';
import { addressOf, arrayAt } from '../arrays';
import * as board from '../board/board';
import { bitOf, Cell, lineOf, Side, stepOf } from '../board/grid';
import { REACH, windowsAt, WITHIN_REACH } from '../board/patterns';
import { rowOf } from './layout';
import { add, exchangeRows, repool, shrinkPools, VIEW } from './vectors';
import { rowAddress } from './weights';

/** A record is Black's view, White's, and for each direction the two rows that went into them. */
const ROWS_AT: usize = 2 * FEATURES;
const RECORD: usize = ROWS_AT + 16;
/** All zero: the record of a stone, or of a cell off the board. */
const BLANK = memory.data(<i32>RECORD, 16);
const RECORDS = memory.data(<i32>RECORD * board.MAX_CHANGES, 16);

/** By cell: the address of its record. */
export const recordOf = arrayAt<usize>(memory.data(4 * CELLS));
/** By change: the cell, and its record before. Change `n` writes record `n`. */
const journal = arrayAt<usize>(memory.data(4 * 2 * board.MAX_CHANGES));

// A stage is a height at which the features were asked for: its pools, and then these.
const HEIGHT = POOLS;
const CHECK = POOLS + 1;
const CHANGES = POOLS + 2;
const STAGE = POOLS + 4;
const stages = arrayAt<i32>(memory.data(4 * STAGE * (board.MAX_HEIGHT + 1), 16));
/** Where the latest stage begins. */
let stage = 0;

/** Pools are counted from the empty board's, so that its size makes no difference. */
const EMPTY_POOLS = memory.data(4 * POOLS, 16);

/** To be called on an empty board, when its size or rule or the weights have changed. */
export function measureEmptyBoard(): void {
  reset();
  memory.copy(EMPTY_POOLS, addressOf(stages), 4 * POOLS);
}

/** To be called when the board has loaded a position. */
export function reset(): void {
  stage = 0;
  memory.fill(addressOf(stages), 0, 4 * STAGE);
  let changes = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    recordOf[cell] = BLANK;
    if (!board.isEmpty(cell)) continue;
    const record = RECORDS + <usize>changes * RECORD;
    changes++;
    memory.fill(record, 0, ROWS_AT);
    for (let direction = 0; direction < 4; direction++) {
      const rows = rowsOf(board.windowsOf(cell, direction));
      store<i32>(record + <usize>direction * 4, rows, ROWS_AT);
      const black = rowAddress(board.roleOf(BLACK), rows & 0xffff);
      const white = rowAddress(board.roleOf(WHITE), rows >> 16);
      add(record, black, FEATURES);
      add(record, white + VIEW, CHANNELS);
      add(record + VIEW, white, CHANNELS);
    }
    setRecord(cell, record);
  }
  stages[CHECK] = board.checkAt(0);
  stages[CHANGES] = changes;
}

/** Brings `recordOf` up to date, and writes the pools to `inputs` with those of `side` first. */
export function readPools(inputs: usize, side: Side): void {
  while (!isOnTheWay()) dropStage();
  if (stages[stage + HEIGHT] < board.height) addStage();
  const own = <usize>side * VIEW;
  const other = VIEW - own;
  const pools = addressOf(stages, stage);
  shrinkPools(inputs, pools + own, EMPTY_POOLS + own);
  shrinkPools(inputs + VIEW / 2, pools + other, EMPTY_POOLS + other);
}

function rowsOf(windows: i32): i32 {
  return (<i32>rowOf[windows & 0xffff]) | ((<i32>rowOf[windows >> 16]) << 16);
}

function setRecord(cell: Cell, record: usize): void {
  const pools = addressOf(stages, stage);
  repool(pools, recordOf[cell], record);
  repool(pools + VIEW, recordOf[cell] + VIEW, record + VIEW);
  recordOf[cell] = record;
}

/** Whether the board has passed through the latest stage's position. */
function isOnTheWay(): bool {
  const height = stages[stage + HEIGHT];
  return height <= board.height && stages[stage + CHECK] === board.checkAt(height);
}

function dropStage(): void {
  const first = stages[stage - STAGE + CHANGES];
  for (let change = stages[stage + CHANGES] - 1; change >= first; change--) {
    recordOf[<i32>journal[change * 2]] = journal[change * 2 + 1];
  }
  stage -= STAGE;
}

function addStage(): void {
  const from = stages[stage + HEIGHT];
  let changes = stages[stage + CHANGES];
  for (let field = 0; field < POOLS; field += 4) {
    v128.store(
      addressOf(stages, stage + STAGE + field),
      v128.load(addressOf(stages, stage + field)),
    );
  }
  stage += STAGE;
  for (let height = from + 1; height <= board.height; height++) {
    const stone = board.moveAt(height);
    note(changes++, stone);
    setRecord(stone, BLANK);
    for (let direction = 0; direction < 4; direction++)
      changes = updateLine(changes, stone, direction);
  }
  stages[stage + HEIGHT] = board.height;
  stages[stage + CHECK] = board.checkAt(board.height);
  stages[stage + CHANGES] = changes;
}

function note(change: i32, cell: Cell): void {
  journal[change * 2] = cell;
  journal[change * 2 + 1] = recordOf[cell];
}

/** Gives the empty cells round a stone on one line their present rows. Returns the count of changes. */
function updateLine(changes: i32, stone: Cell, direction: i32): i32 {
  const line = lineOf(stone, direction) * 2;
  const centre = bitOf(stone, direction);
  const step = stepOf(direction);
  const black = board.lines[line];
  const white = board.lines[line + 1];
  const blackRows = rowAddress(board.roleOf(BLACK), 0);
  const whiteRows = rowAddress(board.roleOf(WHITE), 0);
  const pools = addressOf(stages, stage);
  for (
    let empty = (WITHIN_REACH << (centre - REACH)) & ~(black | white);
    empty;
    empty &= empty - 1
  ) {
    const bit = ctz(empty);
    const cell = stone + (bit - centre) * step;
    const before = recordOf[cell];
    const was = load<i32>(before + <usize>direction * 4, ROWS_AT);
    const now = rowsOf(windowsAt(black, white, bit));
    if (was === now) continue;
    const after = RECORDS + <usize>changes * RECORD;
    note(changes++, cell);
    recordOf[cell] = after;
    v128.store(after, v128.load(before, ROWS_AT), ROWS_AT);
    store<i32>(after + <usize>direction * 4, now, ROWS_AT);

    const blackLost = blackRows + <usize>(was & 0xffff) * 2 * VIEW;
    const blackGained = blackRows + <usize>(now & 0xffff) * 2 * VIEW;
    const whiteLost = whiteRows + <usize>(was >> 16) * 2 * VIEW;
    const whiteGained = whiteRows + <usize>(now >> 16) * 2 * VIEW;
    // prettier-ignore
    inline.always(exchangeRows(pools, before, after, blackLost, blackGained, whiteLost + VIEW, whiteGained + VIEW));
    // prettier-ignore
    inline.always(exchangeRows(pools + VIEW, before + VIEW, after + VIEW, whiteLost, whiteGained, blackLost + VIEW, blackGained + VIEW));
  }
  return changes;
}
