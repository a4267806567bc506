import { createRandom, nextInt, type Seed } from '$lib/core/random';
import { cellOf, pointOf, sideOf } from './cells';
import { instinctFor } from './glance/instinct';
import { placeLastStones, RULE_NUMBERS, setUp, type Board, type Kernel } from './kernel-api';
import type { Point, Position } from './position';
import { listCandidates, networkPolicy, type Policy } from './search/candidates';
import { Deepening } from './search/deepening';
import type { Limits } from './search/limits';
import { MARGINS, type Margins } from './search/margins';
import { NO_CELL } from './shared/grid';
import { WEIGHTS } from './shared/network';
import { RATING_SCALE, WIN } from './shared/score';
import { ANY_FIVE, MAKES_FIVE } from './shared/shapes';
import { TABLE_BITS } from './shared/table';

export interface Setup {
  /** The transposition table has two to this power entries, of 16 bytes each. */
  tableBits?: number;
  /** The clock, in milliseconds. */
  now?: () => number;
  /** Called every few nodes. What it throws ends the search and leaves the engine fit for the next. */
  checkpoint?: () => void;
}

/** Other threads that search the same position. */
export interface Partners {
  begin?(position: Position, without: Point[]): void;
  /** Passes on what this search has found, and takes in what theirs have. False ends this search. */
  trade(kernel: Kernel): boolean;
  end?(): void;
}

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
  partners?: Partners;
}

const LONGEST_REMEMBERED_LINE = 40;

/** Finds moves. What it learns in one search helps the next. */
export class Engine {
  private readonly kernel: Kernel;
  private margins = MARGINS;
  private readonly now: () => number;
  private search = { options: {} as Options, started: 0 };
  private hasNetwork = false;
  /** The size and rule of the empty board that the network last measured. */
  private measured = '';

  /** Until it has a network, it can inspect a position and follow its instinct, but not search. */
  constructor(compiled: WebAssembly.Module, setup: Setup = {}) {
    const { tableBits = TABLE_BITS, now = () => performance.now() } = setup;
    const mustStop = (nodes: number): boolean => {
      setup.checkpoint?.();
      return this.mustStop(nodes);
    };
    const { exports } = new WebAssembly.Instance(compiled, { budget: { mustStop } });
    this.kernel = exports as unknown as Kernel;
    this.kernel.allocateTable(tableBits);
    this.now = now;
    this.useMargins(MARGINS);
  }

  useMargins(margins: Margins): void {
    this.margins = { ...margins };
    for (const [name, variable] of Object.entries(this.kernel)) {
      if (name in margins) variable.value = margins[name as keyof Margins];
    }
  }

  useNetwork(file: Uint8Array): void {
    if (file.length !== 2 * WEIGHTS) {
      throw new Error(`A network has ${2 * WEIGHTS} bytes, and this one has ${file.length}.`);
    }
    new Uint8Array(this.kernel.memory.buffer).set(file, this.kernel.weights.value);
    this.kernel.adoptWeights();
    this.hasNetwork = true;
    this.measured = '';
  }

  forget(): void {
    this.kernel.clearTable();
    this.kernel.forgetFailures();
  }

  /** The position on the engine's own board, to be read before the engine is used again. */
  inspect(position: Position): Board {
    setUp(this.kernel, position);
    placeLastStones(this.kernel, position);
    return this.kernel;
  }

  /** The kernel, ready to search a position. */
  load(position: Position): Kernel {
    const { kernel } = this;
    const { size, rule } = position;
    if (!this.hasNetwork) throw new Error('The engine has no network yet.');
    if (this.measured !== `${size} ${rule}`) {
      this.measured = `${size} ${rule}`;
      kernel.clearBoard(size, RULE_NUMBERS[rule]);
      kernel.measureEmptyBoard();
    }
    setUp(kernel, position);
    kernel.resetFeatures();
    placeLastStones(kernel, position);
    kernel.clearRefutations();
    kernel.markRoot();
    return kernel;
  }

  allows(position: Position, point: Point): boolean {
    const cell = cellOf(point, position.size);
    return this.inspect(position).isLegal(cell, sideOf(position.toMove)) === 1;
  }

  /** The moves worth a thought, likeliest first, as the network sees them without any search. */
  likelyMoves(position: Position): LikelyMove[] {
    this.load(position);
    return this.rate(position, networkPolicy);
  }

  /** The same, by the shapes on each point alone. */
  instinctiveMoves(position: Position): LikelyMove[] {
    this.inspect(position);
    return this.rate(position, instinctFor(position));
  }

  /** The best move found within the limits, or null where no move is legal. */
  analyse(position: Position, options: Options): Analysis | null {
    this.search = { options, started: this.now() };
    const kernel = this.load(position);
    const { size } = position;
    const { without = [], partners } = options;
    const side = sideOf(position.toMove);
    const leftOut = without.map((point) => cellOf(point, size));
    const candidates = listCandidates(kernel, size, side, networkPolicy, leftOut);
    if (candidates.length === 0) return null;

    const [{ cell }] = candidates;
    const atOnce = (score: number): Analysis => ({
      point: pointOf(cell, size),
      score,
      depth: 0,
      nodes: 0,
    });
    if (kernel.threat(cell, side) === MAKES_FIVE) return atOnce(WIN - 1);
    const blocks = kernel.threat(cell, side ^ 1) === MAKES_FIVE && !kernel.hasTwoFives(side ^ 1);
    if (kernel.tally(side ^ 1) & ANY_FIVE && !blocks) return atOnce(2 - WIN);
    if (kernel.isDead() || (candidates.length === 1 && !options.needsScore)) return atOnce(0);

    const { seed, amount } = options.noise ?? { seed: 0, amount: 0 };
    const random = createRandom(seed);
    const moves = candidates.map(({ cell, surprise }) => ({
      cell,
      surprise,
      bonus: nextInt(random, amount + 1),
    }));
    kernel.openBudget();
    kernel.beginSearch();
    partners?.begin?.(position, without);
    try {
      const { cell: best, score, depth } = new Deepening(kernel, this.margins, moves, side).run();
      return { point: pointOf(best, size), score, depth, nodes: kernel.nodes.value };
    } finally {
      partners?.end?.();
    }
  }

  /** This move and the best replies that earlier searches remember. It costs no search. */
  rememberedLine(position: Position, first: Point): Point[] {
    const { kernel } = this;
    this.inspect(position);
    let side = sideOf(position.toMove);
    const line: Point[] = [];
    let cell = cellOf(first, position.size);
    while (
      cell !== NO_CELL &&
      kernel.isLegal(cell, side) &&
      line.length < LONGEST_REMEMBERED_LINE
    ) {
      line.push(pointOf(cell, position.size));
      if (kernel.threat(cell, side) === MAKES_FIVE) break;
      kernel.place(cell, side);
      side ^= 1;
      if (kernel.tally(side) & ANY_FIVE) cell = kernel.fivePoint(side);
      else if (kernel.tally(side ^ 1) & ANY_FIVE) cell = kernel.fivePoint(side ^ 1);
      else cell = kernel.rememberedMove(side);
    }
    return line;
  }

  private rate({ size, toMove }: Position, policy: Policy): LikelyMove[] {
    return listCandidates(this.kernel, size, sideOf(toMove), policy).map(({ cell, surprise }) => ({
      point: pointOf(cell, size),
      chance: Math.exp(-surprise / RATING_SCALE),
    }));
  }

  private mustStop(searched: number): boolean {
    const { milliseconds = Infinity, nodes = Infinity, partners } = this.search.options;
    if (partners && !partners.trade(this.kernel)) return true;
    return searched >= nodes || this.now() - this.search.started >= milliseconds;
  }
}
