import { ANY_WINNING_FOUR, MAX_HEIGHT, type Board } from '../board/board';
import { isThree, PLAIN_FOUR, WINNING_FOUR } from '../board/crossings';
import { CELLS, lowestBit, MARGIN, STEPS, WIDTH, type Cell, type Side } from '../board/grid';
import { FOUR, REACH, THREE } from '../board/patterns';
import { MAX_SIZE } from '../position';
import { blockOf, isWinningFourThree } from '../board/threats';

const LIST_LENGTH = MAX_SIZE * MAX_SIZE;

/** An entry of a list holds its cell in these bits, and above them the rating that sorts it. */
export const CELL_MASK = CELLS - 1;
export const RATING_SHIFT = 10;

/**
 * One list of moves for each height of the board, all in one array. Each way of filling the current
 * list returns where it ends. Forbidden points are left for the caller to skip.
 */
export class MoveLists {
  readonly entries = new Int32Array((MAX_HEIGHT + 1) * LIST_LENGTH);
  private readonly stones = new Int32Array(WIDTH);
  /** By row, a bit for each cell: those that stop one threat, and those that stop all so far. */
  private readonly stopsOne = new Int32Array(WIDTH);
  private readonly chosen = new Int32Array(WIDTH);

  constructor(private readonly board: Board) {}

  start(): number {
    return this.board.height * LIST_LENGTH;
  }

  /** Empty cells within two of a stone, or within three along a line. */
  nearStones(): number {
    const { stones, chosen } = this;
    const { lines, size } = this.board;
    for (let y = MARGIN; y < MARGIN + size; y++) stones[y] = lines[y * 2] ^ lines[y * 2 + 1];
    for (let y = MARGIN + size; y < MARGIN + size + 3; y++) stones[y] = 0;
    for (let y = MARGIN; y < MARGIN + size; y++) {
      const close = stones[y - 2] | stones[y - 1] | stones[y] | stones[y + 1] | stones[y + 2];
      const far = stones[y - 3] | stones[y] | stones[y + 3];
      const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
      chosen[y] = square | far | (far << 3) | (far >> 3);
    }
    return this.listChosen();
  }

  /** Where `mustDefend` holds: every move that does not lose to the threat, own fours included. */
  defences(side: Side): number {
    const { board, chosen, stopsOne } = this;
    const attacker = side ^ 1;
    const facesThree = (board.tally(attacker) & ANY_WINNING_FOUR) !== 0;
    const end = MARGIN + board.size;
    for (let y = MARGIN; y < end; y++) chosen[y] = ~0;

    for (let entry = board.start(attacker); entry < board.foursEnd(attacker); entry++) {
      const cell = board.fours[entry];
      if (board.threat(cell, attacker) === WINNING_FOUR) this.addAgainstFour(cell, attacker);
      else if (facesThree || !isWinningFourThree(board, cell, attacker)) continue;
      else this.addAgainstFourThree(cell, attacker);
      for (let y = MARGIN; y < end; y++) {
        chosen[y] &= stopsOne[y];
        stopsOne[y] = 0;
      }
    }
    for (let entry = board.start(side); entry < board.foursEnd(side); entry++) {
      const cell = board.fours[entry];
      if (board.threat(cell, side) >= PLAIN_FOUR) chosen[cell >> 5] |= 1 << (cell & 31);
    }
    return this.listChosen();
  }

  /** Brings the best-rated of the entries from `index` on to `index`, and returns it. */
  pickBest(index: number, end: number): number {
    const { entries } = this;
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
  promote(cell: Cell, end: number): boolean {
    const { entries } = this;
    const start = this.start();
    for (let index = start; index < end; index++) {
      const entry = entries[index];
      if ((entry & CELL_MASK) !== cell) continue;
      entries[index] = entries[start];
      entries[start] = entry;
      return true;
    }
    return false;
  }

  private add(cell: Cell): void {
    if (this.board.isEmpty(cell)) this.stopsOne[cell >> 5] |= 1 << (cell & 31);
  }

  private addLine(cell: Cell, direction: number): void {
    for (let offset = -4; offset <= 4; offset++) this.add(cell + offset * STEPS[direction]);
  }

  /** A winning four is stopped on its own cell, or on one of the fives that it would threaten. */
  private addAgainstFour(cell: Cell, attacker: Side): void {
    this.add(cell);
    for (let direction = 0; direction < 4; direction++) {
      if (this.board.shape(cell, attacker, direction) < FOUR) continue;
      let fives = this.board.fivesAfter(cell, attacker, direction);
      for (; fives !== 0; fives &= fives - 1) {
        this.add(cell + (lowestBit(fives) - REACH) * STEPS[direction]);
      }
    }
  }

  /** Spoil the four or the three, or arrange that blocking the four makes a four in return. */
  private addAgainstFourThree(cell: Cell, attacker: Side): void {
    const { board } = this;
    const block = blockOf(board, cell, attacker);
    this.add(block);
    for (let direction = 0; direction < 4; direction++) {
      if (isThree(board.shape(cell, attacker, direction))) this.addLine(cell, direction);
      if (board.shape(block, attacker ^ 1, direction) >= THREE) this.addLine(block, direction);
    }
  }

  private listChosen(): number {
    const { entries, chosen } = this;
    const { lines, size } = this.board;
    let end = this.start();
    for (let y = MARGIN; y < MARGIN + size; y++) {
      let empty = chosen[y] & ~(lines[y * 2] | lines[y * 2 + 1]);
      for (; empty !== 0; empty &= empty - 1) entries[end++] = y * WIDTH + lowestBit(empty);
    }
    return end;
  }
}
