// The compiled kernel as TypeScript sees it. Each name is documented where `kernel/` defines it.
import type { RuleSet } from '../rules/lines';
import { cellOf, sideOf, type Cell, type Side } from './cells';
import type { Position } from './position';
import { BLACK, CELL_MASK, FREESTYLE, RENJU, STANDARD, WHITE } from './shared/grid';
import { OPEN_THREE, SPLIT_THREE } from './shared/shapes';

/** WebAssembly has no booleans. */
type Flag = 0 | 1;

interface Variable<Value = number> {
  value: Value;
}

/** What can be read off a position without a search. */
export interface Board {
  shape(cell: Cell, side: Side, direction: number): number;
  threat(cell: Cell, side: Side): number;
  tally(side: Side): number;
  isLegal(cell: Cell, side: Side): Flag;
  isDead(): Flag;
  fivePoint(side: Side): Cell;
  hasTwoFives(side: Side): Flag;
  isWinningFourThree(cell: Cell, side: Side): Flag;
  mustDefend(side: Side): Flag;
  plainWin(side: Side): number;
}

export interface Loader {
  clearBoard(size: number, rule: number): void;
  setStone(cell: Cell, side: Side): void;
  survey(): void;
  place(cell: Cell, side: Side): void;
}

export interface Kernel extends Board, Loader {
  memory: WebAssembly.Memory;
  undo(): void;

  weights: Variable;
  adoptWeights(): void;
  measureEmptyBoard(): void;
  resetFeatures(): void;
  evaluate(side: Side): number;
  rateMoves(end: number, side: Side, defending: boolean): number;

  entries: Variable;
  listStart(): number;
  nearStones(): number;
  defences(side: Side): number;

  nodes: Variable;
  spent: Variable<Flag>;
  openBudget(): void;
  markRoot(): void;
  clearRefutations(): void;
  tryMove(cell: Cell, side: Side, depth: number, alpha: number, beta: number): number;
  // prettier-ignore
  tryLaterMove(cell: Cell, side: Side, reduced: number, depth: number, alpha: number, beta: number): number;

  fourMove: Variable;
  solveByFours(side: Side): number;
  threatMove: Variable;
  solveByThreats(side: Side, effort: number, nodes: number): number;
  isExhausted(): Flag;
  forgetFailures(): void;

  allocateTable(bits: number): void;
  clearTable(): void;
  beginSearch(): void;
  rememberedMove(side: Side): Cell;
  post: Variable;
  collectPost(): number;
  deliverPost(count: number): void;
}

export const RULE_NUMBERS: Record<RuleSet, number> = {
  freestyle: FREESTYLE,
  standard: STANDARD,
  renju: RENJU,
};

export function isThree(shape: number): boolean {
  return shape === SPLIT_THREE || shape === OPEN_THREE;
}

/** Sets up all but each side's last stone. */
export function setUp(board: Loader, { size, rule, black, white }: Position): void {
  board.clearBoard(size, RULE_NUMBERS[rule]);
  for (const point of black.slice(0, -1)) board.setStone(cellOf(point, size), BLACK);
  for (const point of white.slice(0, -1)) board.setStone(cellOf(point, size), WHITE);
  board.survey();
}

/** The last stones go on top of the others, where the policy can tell them apart. */
export function placeLastStones(board: Loader, { size, black, white, toMove }: Position): void {
  for (const side of [sideOf(toMove), sideOf(toMove) ^ 1]) {
    const point = [black, white][side].at(-1);
    if (point !== undefined) board.place(cellOf(point, size), side);
  }
}

/** The entries of the current list of moves, up to `end`. */
export function entriesOf(kernel: Kernel, end: number): number[] {
  const entries = new Int32Array(kernel.memory.buffer, kernel.entries.value, end);
  return [...entries.subarray(kernel.listStart())];
}

export function cellsOf(kernel: Kernel, end: number): Cell[] {
  return entriesOf(kernel, end).map((entry) => entry & CELL_MASK);
}
