import { createRandom, nextInt, type Seed } from '$lib/core/random';
import { ANY_FIVE, type Board } from './board/board';
import type { Limits } from './search/budget';
import { listCandidates } from './search/candidates';
import { MAKES_FIVE } from './board/crossings';
import { Deepening } from './search/deepening';
import { isLegal } from './board/forbidden';
import { cellOf, NO_CELL, pointOf, sideOf, type Side } from './board/grid';
import { RATING_SCALE } from './eval/policy';
import type { Point, Position } from './position';
import { WIN } from './eval/score';
import { Search } from './search/search';
import { MISSING } from './search/transpositions';
import { ThreatSolver } from './solve/threat-solver';
import { fivePoint, hasTwoFives } from './board/threats';
import { Workspace, type Setup } from './search/workspace';

export interface Analysis {
  point: Point;
  score: number;
  depth: number;
  nodes: number;
}

export interface LikelyMove {
  point: Point;
  /** That a strong player would choose it. */
  chance: number;
}

export interface Options extends Limits {
  /** Gives each move a random bonus of up to `amount`, so that close choices vary. */
  noise?: { seed: Seed; amount: number };
  /** Search even where there is only one move, for the sake of its score. */
  needsScore?: boolean;
  /** Moves to leave out, so as to find the next best. */
  without?: Point[];
}

const LONGEST_REMEMBERED_LINE = 40;

/** Finds moves. What it learns in one search helps the next. */
export class Engine {
  private readonly space: Workspace;
  private readonly search: Search;
  private readonly solver: ThreatSolver;

  constructor(setup: Setup = {}) {
    this.space = new Workspace(setup);
    this.search = new Search(this.space);
    this.solver = new ThreatSolver(this.space);
  }

  forget(): void {
    this.space.transpositions.clear();
    this.solver.forget();
  }

  /** The position on the engine's own board, to be read before the engine is used again. */
  inspect(position: Position): Board {
    this.load(position);
    return this.space.board;
  }

  allows(position: Position, point: Point): boolean {
    const side = this.load(position);
    return isLegal(this.space.board, cellOf(point, position.size), side);
  }

  /** The moves worth a thought, likeliest first, as the policy sees them without any search. */
  likelyMoves(position: Position): LikelyMove[] {
    return listCandidates(this.space, this.load(position)).map(({ cell, surprise }) => ({
      point: pointOf(cell, position.size),
      chance: Math.exp(-surprise / RATING_SCALE),
    }));
  }

  /** The best move found within the limits, or null where no move is legal. */
  analyse(position: Position, options: Options): Analysis | null {
    const { board, budget, transpositions } = this.space;
    budget.open(options);
    const side = this.load(position);
    const without = options.without?.map((point) => cellOf(point, board.size));
    const candidates = listCandidates(this.space, side, without);
    if (candidates.length === 0) return null;

    const [{ cell }] = candidates;
    const atOnce = (score: number): Analysis => ({
      point: pointOf(cell, board.size),
      score,
      depth: 0,
      nodes: 0,
    });
    if (board.threat(cell, side) === MAKES_FIVE) return atOnce(WIN - 1);
    const blocks = board.threat(cell, side ^ 1) === MAKES_FIVE && !hasTwoFives(board, side ^ 1);
    if (board.tally(side ^ 1) & ANY_FIVE && !blocks) return atOnce(2 - WIN);
    const dead = board.states.every((state) => state === 0);
    if (dead || (candidates.length === 1 && !options.needsScore)) return atOnce(0);

    const { seed, amount } = options.noise ?? { seed: 0, amount: 0 };
    const random = createRandom(seed);
    const moves = candidates.map(({ cell, surprise }) => ({
      cell,
      surprise,
      bonus: nextInt(random, amount + 1),
    }));
    transpositions.beginSearch();
    const deepening = new Deepening(this.space, this.search, this.solver, moves, side);
    const { cell: best, score, depth } = deepening.run();
    return { point: pointOf(best, board.size), score, depth, nodes: budget.nodes };
  }

  /** This move and the best replies that earlier searches remember. It costs no search. */
  rememberedLine(position: Position, first: Point): Point[] {
    const { board, transpositions } = this.space;
    let side = this.load(position);
    const line: Point[] = [];
    let cell = cellOf(first, board.size);
    while (
      cell !== NO_CELL &&
      isLegal(board, cell, side) &&
      line.length < LONGEST_REMEMBERED_LINE
    ) {
      line.push(pointOf(cell, board.size));
      if (board.threat(cell, side) === MAKES_FIVE) break;
      board.place(cell, side);
      side ^= 1;
      const entry = transpositions.find(side);
      if (board.tally(side) & ANY_FIVE) cell = fivePoint(board, side);
      else if (board.tally(side ^ 1) & ANY_FIVE) cell = fivePoint(board, side ^ 1);
      else cell = entry === MISSING ? NO_CELL : transpositions.move(entry);
    }
    return line;
  }

  /** Each side's last stone goes on top of the loaded ones, where the policy can see it. */
  private load(position: Position): Side {
    const { board, evaluation } = this.space;
    const { size, rule, black, white } = position;
    if (board.size !== size || board.rule !== rule) this.forget();
    board.load({ ...position, black: black.slice(0, -1), white: white.slice(0, -1) });
    const side = sideOf(position.toMove);
    for (const owner of [side, side ^ 1]) {
      for (const point of [black, white][owner].slice(-1)) board.place(cellOf(point, size), owner);
    }
    evaluation.reset();
    this.space.refutations.clear();
    this.search.rootHeight = board.height;
    return side;
  }
}
