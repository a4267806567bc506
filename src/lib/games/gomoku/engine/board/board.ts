import { createRandom, nextSeed } from '$lib/core/random';
import type { RuleSet } from '../../rules/lines';
import { CODES, MEANINGS, PLAIN_FOUR } from './crossings';
import {
  allCells,
  bitOf,
  BLACK,
  cellOf,
  CELLS,
  lineOf,
  LINES,
  lowestBit,
  NO_CELL,
  STEPS,
  WHITE,
  type Cell,
  type Side,
} from './grid';
import { buildPatterns, REACH, WINDOWS, windowsAt, type Overline } from './patterns';
import { MAX_SIZE, type Position } from '../position';

/** Stones that can be placed on top of a loaded position. */
export const MAX_HEIGHT = 160;

const OVERLINES: Record<RuleSet, Overline[]> = {
  freestyle: ['wins', 'wins'],
  standard: ['nothing', 'nothing'],
  renju: ['foul', 'wins'],
};

/** Thirty bits, which every JavaScript engine holds without allocating. */
const random = createRandom(1);
const STONE_KEYS = Int32Array.from({ length: CELLS * 4 }, () => nextSeed(random) >>> 2);

/** The numbers that the journal gives each change: three, and one to round them up. */
export const CHANGE = 4;
/** A stone changes its own cell and at most ten on each line. */
const JOURNAL_LENGTH = CHANGE * (MAX_SIZE * MAX_SIZE + MAX_HEIGHT * 41);

const THREAT_BITS = 7 << 16;

// What a frame holds for each height. The first four come once for each side.
const JOURNAL_END = 0;
const FOURS_END = 2;
const TALLY = 4;
const LESSER_TALLY = 6;
const KEY = 8;
const CHECK = 9;
const MOVE = 10;
const FRAME = 11;

// A tally counts the cells of several threats in one integer. A field of nine bits has room for
// every cell of the largest board, and a set-up position can come near that.
const FIELD = 511;
const TALLY_UNITS = Int32Array.of(0, 0, 0, 0, 0, 1, 1 << 9, 1 << 18);
export const ANY_FOUR_THREE = FIELD;
export const ANY_WINNING_FOUR = FIELD << 9;
export const ANY_FIVE = FIELD << 18;
/** Double threes, and above them fours of every kind. */
const LESSER_TALLY_UNITS = Int32Array.of(0, 0, 1, 1 << 9, 1 << 9, 1 << 9, 1 << 9, 1 << 9);

/** The stones, and for each empty cell what either side would make there, kept up move by move. */
export class Board {
  size = 0;
  rule: RuleSet | null = null;
  /** The side that has forbidden points, or -1. */
  restricted = -1;
  height = 0;

  /** By line and side, a bit for each stone. Cells off the board are set for both sides. */
  readonly lines = new Int32Array(LINES * 2);
  /** By cell and side: the code of four shapes, and above it their meaning. 0 under a stone. */
  readonly states = new Int32Array(CELLS * 2);
  /** For each side, every change of a state: where, from what, and to what. */
  readonly journal = new Int32Array(JOURNAL_LENGTH * 2);
  /** For each side, cells where it could make four or five. Some no longer can: check on reading. */
  readonly fours = new Int32Array(JOURNAL_LENGTH * 2);

  private readonly frames = new Int32Array((MAX_HEIGHT + 1) * FRAME);
  private readonly shapes = new Uint8Array(WINDOWS * 2);
  private readonly completions = new Uint16Array(WINDOWS * 2);
  /** The bits around a new stone whose shapes it can change. */
  private influence = 0;

  load({ size, rule, black, white }: Position): void {
    if (rule !== this.rule) this.adopt(rule);
    this.size = size;
    this.height = 0;
    this.lines.fill(~0);
    this.states.fill(0);
    const cells = allCells(size);
    for (const cell of cells) for (const side of [BLACK, WHITE]) this.toggle(cell, side);

    // The first frame's journal leads from the empty board to the position.
    this.clearFirstFrame();
    for (const cell of cells) this.survey(cell);
    this.clearFirstFrame();
    [black, white].forEach((points, side) => {
      for (const point of points) {
        this.toggle(cellOf(point, size), side);
        this.mixIn(cellOf(point, size), side);
      }
    });
    for (const cell of cells) this.survey(cell);
  }

  place(cell: Cell, side: Side): void {
    const { frames, lines, shapes } = this;
    const frame = ++this.height * FRAME;
    for (let field = frame; field < frame + MOVE; field++) frames[field] = frames[field - FRAME];
    frames[frame + MOVE] = cell * 2 + side;
    this.mixIn(cell, side);
    const blackMeanings = this.restricted === BLACK ? CODES : 0;
    let blackEnd = this.change(frames[frame + JOURNAL_END], cell * 2, 0, 0, 0);
    let whiteEnd = this.change(frames[frame + JOURNAL_END + 1], cell * 2 + 1, 0, 0, 0);

    for (let direction = 0; direction < 4; direction++) {
      const line = lineOf(cell, direction) * 2;
      const centre = bitOf(cell, direction);
      lines[line + side] |= 1 << centre;
      const black = lines[line];
      const white = lines[line + 1];
      const step = STEPS[direction];
      const shift = direction * 4;
      const kept = 0xffff ^ (15 << shift);
      let empty = (this.influence << (centre - REACH)) & ~(black | white);
      for (; empty !== 0; empty &= (empty - 1) | 0) {
        const bit = lowestBit(empty);
        const slot = (cell + Math.imul(bit - centre, step)) << 1;
        const windows = windowsAt(black, white, bit);
        const blackShape = shapes[windows & 0xffff] << shift;
        const whiteShape = shapes[WINDOWS | (windows >> 16)] << shift;
        blackEnd = this.change(blackEnd, slot, kept, blackShape, blackMeanings);
        whiteEnd = this.change(whiteEnd, slot | 1, kept, whiteShape, 0);
      }
    }
    frames[frame + JOURNAL_END] = blackEnd;
    frames[frame + JOURNAL_END + 1] = whiteEnd;
  }

  undo(): void {
    const { frames, journal, states } = this;
    const frame = this.height-- * FRAME;
    for (let side = BLACK; side <= WHITE; side++) {
      const end = frames[frame + JOURNAL_END + side];
      for (let entry = frames[frame - FRAME + JOURNAL_END + side]; entry < end; entry += CHANGE) {
        states[journal[entry]] = journal[entry + 1];
      }
    }
    this.toggle(frames[frame + MOVE] >> 1, frames[frame + MOVE] & 1);
  }

  isEmpty(cell: Cell): boolean {
    const row = (cell >> 5) * 2;
    return (((this.lines[row] | this.lines[row + 1]) >> (cell & 31)) & 1) === 0;
  }

  hasStone(cell: Cell, side: Side): boolean {
    const row = (cell >> 5) * 2;
    return (((this.lines[row + side] & ~this.lines[row + 1 - side]) >> (cell & 31)) & 1) === 1;
  }

  shape(cell: Cell, side: Side, direction: number): number {
    return (this.states[cell * 2 + side] >> (direction * 4)) & 15;
  }

  threat(cell: Cell, side: Side): number {
    return (this.states[cell * 2 + side] >> 16) & 7;
  }

  crossing(cell: Cell, side: Side): number {
    return this.states[cell * 2 + side] >> 19;
  }

  /** After a stone on `cell`, where five could follow along a line: bits centred on `REACH`. */
  fivesAfter(cell: Cell, side: Side, direction: number): number {
    return this.completions[this.window(cell, side, direction)];
  }

  /** To be tested with the `ANY_` masks. */
  tally(side: Side): number {
    return this.frames[this.height * FRAME + TALLY + side];
  }

  canMakeFour(side: Side): boolean {
    return this.frames[this.height * FRAME + LESSER_TALLY + side] > FIELD;
  }

  canMakeDoubleThree(side: Side): boolean {
    return (this.frames[this.height * FRAME + LESSER_TALLY + side] & FIELD) !== 0;
  }

  /** Where a side's part of `journal` and of `fours` begins. */
  start(side: Side): number {
    return side * JOURNAL_LENGTH;
  }

  foursEnd(side: Side): number {
    return this.frames[this.height * FRAME + FOURS_END + side];
  }

  journalEnd(height: number, side: Side): number {
    return height < 0 ? this.start(side) : this.frames[height * FRAME + JOURNAL_END + side];
  }

  /** One hash of the stones. `check` is a second, independent one. */
  key(): number {
    return this.frames[this.height * FRAME + KEY];
  }

  check(height: number): number {
    return this.frames[height * FRAME + CHECK];
  }

  /** The stone placed `ago` stones before the last one, if it came after the loaded position. */
  recent(ago: number): Cell {
    return this.height > ago ? this.frames[(this.height - ago) * FRAME + MOVE] >> 1 : NO_CELL;
  }

  private adopt(rule: RuleSet): void {
    this.rule = rule;
    this.restricted = rule === 'renju' ? BLACK : -1;
    this.influence = rule === 'freestyle' ? 0b01111011110 : 0b11111011111;
    OVERLINES[rule].map(buildPatterns).forEach(({ shapes, completions }, side) => {
      this.shapes.set(shapes, side * WINDOWS);
      this.completions.set(completions, side * WINDOWS);
    });
  }

  private clearFirstFrame(): void {
    this.frames.fill(0, 0, FRAME);
    this.frames[JOURNAL_END + WHITE] = this.frames[FOURS_END + WHITE] = this.start(WHITE);
  }

  private toggle(cell: Cell, side: Side): void {
    for (let direction = 0; direction < 4; direction++) {
      this.lines[lineOf(cell, direction) * 2 + side] ^= 1 << bitOf(cell, direction);
    }
  }

  private mixIn(cell: Cell, side: Side): void {
    this.frames[this.height * FRAME + KEY] ^= STONE_KEYS[cell * 4 + side];
    this.frames[this.height * FRAME + CHECK] ^= STONE_KEYS[cell * 4 + 2 + side];
  }

  private window(cell: Cell, side: Side, direction: number): number {
    const line = lineOf(cell, direction) * 2;
    const windows = windowsAt(this.lines[line], this.lines[line + 1], bitOf(cell, direction));
    return side * WINDOWS + ((windows >> (side * 16)) & 0xffff);
  }

  /** Works out a cell's states from the lines alone. */
  private survey(cell: Cell): void {
    for (let side = BLACK; side <= WHITE; side++) {
      let code = 0;
      for (let direction = 0; direction < 4; direction++) {
        code |= this.shapes[this.window(cell, side, direction)] << (direction * 4);
      }
      const end = this.frames[JOURNAL_END + side];
      const meanings = side === this.restricted ? CODES : 0;
      const shown = this.isEmpty(cell) ? code : 0;
      this.frames[JOURNAL_END + side] = this.change(end, cell * 2 + side, 0, shown, meanings);
    }
  }

  /** Replaces the shapes of a state that are not `kept`, and returns the journal's new end. */
  private change(end: number, slot: number, kept: number, added: number, meanings: number): number {
    const { journal, states } = this;
    const before = states[slot];
    const code = (before & kept) | added;
    const after = code | (MEANINGS[meanings | code] << 16);
    states[slot] = after;
    journal[end] = slot;
    journal[end | 1] = before;
    journal[end | 2] = after;
    if ((before ^ after) & THREAT_BITS) this.recount(slot, before, after);
    // Whether anything changed is a coin toss, so a branch here would be mispredicted.
    return (end + ((((0 - (before ^ after)) | 0) >>> 31) << 2)) | 0;
  }

  private recount(slot: number, before: number, after: number): void {
    const { frames } = this;
    const frame = this.height * FRAME + (slot & 1);
    const was = (before >> 16) & 7;
    const is = (after >> 16) & 7;
    frames[frame + TALLY] += TALLY_UNITS[is] - TALLY_UNITS[was];
    frames[frame + LESSER_TALLY] += LESSER_TALLY_UNITS[is] - LESSER_TALLY_UNITS[was];
    if (is >= PLAIN_FOUR && was < PLAIN_FOUR) this.fours[frames[frame + FOURS_END]++] = slot >> 1;
  }
}
