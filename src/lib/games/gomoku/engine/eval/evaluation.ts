// Each empty cell's crossing adds to eight features of its side. A small network then weighs the
// mover's features against the opponent's, since what an attack is worth depends on who is faster.
import { CHANGE, MAX_HEIGHT, type Board } from '../board/board';
import { CROSSINGS } from '../board/crossings';
import { BLACK, WHITE, type Side } from '../board/grid';
import { MAX_ESTIMATE, SCORE_PER_LOGIT } from './score';
import { sumTerms } from './terms';
import weights from './weights.json';

export const FEATURES = 8;
/** A neuron's weights: one for each feature of either side, its bias, and its share of the score. */
export const NEURON = 2 * FEATURES + 2;
/** The stored weights are whole numbers of these fractions. */
export const FEATURE_SCALE = 512;
export const NEURON_SCALE = 256;

/** Features travel two to an integer, which halves the additions. */
const WORDS = FEATURES / 2;
const PACKED = new Int32Array(CROSSINGS.length * WORDS);
weights.features.map(sumTerms).forEach((sums, feature) => {
  sums.forEach((sum, crossing) => {
    PACKED[crossing * WORDS + (feature >> 1)] += sum << ((feature & 1) * 16);
  });
});

const NEURONS = Float64Array.from(weights.neurons.flat(), (weight) => weight / NEURON_SCALE);

function low(word: number): number {
  return ((word << 16) >> 16) / FEATURE_SCALE;
}

function high(word: number): number {
  return ((word + 0x8000) >> 16) / FEATURE_SCALE;
}

/** Follows the board's journal only when asked, so moves that are never scored cost nothing. */
export class Evaluation {
  /** By height and side, counted from the empty board, so that its size makes no difference. */
  private readonly sums = new Int32Array((MAX_HEIGHT + 2) * 2 * WORDS);
  /** By height: the position that the sums belong to. */
  private readonly checks = new Int32Array(MAX_HEIGHT + 1);

  constructor(private readonly board: Board) {}

  /** To be called after the board has loaded a position. */
  reset(): void {
    this.checks.fill(-1);
  }

  score(side: Side): number {
    const { sums, board } = this;
    this.catchUp(board.height);
    const own = ((board.height + 1) * 2 + side) * WORDS;
    const other = own ^ WORDS;
    // Sixteen locals stay in registers through the loop; an array would not.
    // prettier-ignore
    const a = sums[own], b = sums[own + 1], c = sums[own + 2], d = sums[own + 3],
      e = sums[other], f = sums[other + 1], g = sums[other + 2], h = sums[other + 3];
    // prettier-ignore
    const a0 = low(a), a1 = high(a), b0 = low(b), b1 = high(b), c0 = low(c), c1 = high(c),
      d0 = low(d), d1 = high(d), e0 = low(e), e1 = high(e), f0 = low(f), f1 = high(f),
      g0 = low(g), g1 = high(g), h0 = low(h), h1 = high(h);

    const w = NEURONS;
    let twiceLogit = 0;
    for (let n = 0; n < w.length; n += NEURON) {
      // prettier-ignore
      const input = w[n + 16] +
        (a0 * w[n] + a1 * w[n + 1] + b0 * w[n + 2] + b1 * w[n + 3]) +
        (c0 * w[n + 4] + c1 * w[n + 5] + d0 * w[n + 6] + d1 * w[n + 7]) +
        (e0 * w[n + 8] + e1 * w[n + 9] + f0 * w[n + 10] + f1 * w[n + 11]) +
        (g0 * w[n + 12] + g1 * w[n + 13] + h0 * w[n + 14] + h1 * w[n + 15]);
      // Twice max(input, 0), without a branch to mispredict.
      twiceLogit += (input + Math.abs(input)) * w[n + 17];
    }
    const score = (twiceLogit * (SCORE_PER_LOGIT / 2)) | 0;
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score));
  }

  private catchUp(height: number): void {
    if (height < 0 || this.checks[height] === this.board.check(height)) return;
    this.catchUp(height - 1);
    this.checks[height] = this.board.check(height);
    this.addChanges(height, BLACK);
    this.addChanges(height, WHITE);
  }

  private addChanges(height: number, side: Side): void {
    const { sums, board } = this;
    const { journal } = board;
    const from = (height * 2 + side) * WORDS;
    let a = sums[from];
    let b = sums[from + 1];
    let c = sums[from + 2];
    let d = sums[from + 3];
    const end = board.journalEnd(height, side);
    for (let entry = board.journalEnd(height - 1, side); entry < end; entry += CHANGE) {
      const before = (journal[entry + 1] >> 19) << 2;
      const after = (journal[entry + 2] >> 19) << 2;
      a = (a + PACKED[after] - PACKED[before]) | 0;
      b = (b + PACKED[after + 1] - PACKED[before + 1]) | 0;
      c = (c + PACKED[after + 2] - PACKED[before + 2]) | 0;
      d = (d + PACKED[after + 3] - PACKED[before + 3]) | 0;
    }
    const to = from + 2 * WORDS;
    sums[to] = a;
    sums[to + 1] = b;
    sums[to + 2] = c;
    sums[to + 3] = d;
  }
}
