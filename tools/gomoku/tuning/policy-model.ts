import { OFFSETS, RATING_SCALE } from '$lib/games/gomoku/engine/eval/policy';
import { MAX_SIZE } from '$lib/games/gomoku/engine/position';
import { CROSSING_TERMS, sumTerms, TERMS } from '$lib/games/gomoku/engine/eval/terms';
import { Parameters, type Model } from './descent';
import { MOVE_FIELDS, type PolicySample } from './samples';

const RATE = 0.02;
const DECAY = 0.005;

/** The engine's policy in floating point, with its gradient. */
export class PolicyModel implements Model<PolicySample> {
  /** One for each field of a move. */
  private readonly parts = [TERMS, TERMS, OFFSETS, OFFSETS].map((length) => new Parameters(length));
  /** By a field's value. For the first two fields that is a crossing, which sums several terms. */
  private ratings = this.tabulate();
  private readonly slopes = this.parts.map((part, field) =>
    field < 2 ? new Float64Array(CROSSING_TERMS.length) : part.gradient,
  );
  private readonly odds = new Float64Array(MAX_SIZE * MAX_SIZE);

  /** Minus the log-probability of the best move. */
  loss({ moves, best }: PolicySample, learn: boolean): number {
    const { odds, ratings, slopes } = this;
    const count = moves.length / MOVE_FIELDS;
    let total = 0;
    for (let move = 0; move < count; move++) {
      let rating = 0;
      for (let field = 0; field < MOVE_FIELDS; field++) {
        rating += ratings[field][moves[move * MOVE_FIELDS + field]];
      }
      total += odds[move] = Math.exp(rating);
    }
    for (let move = 0; learn && move < count; move++) {
      const slope = odds[move] / total - (move === best ? 1 : 0);
      for (let field = 0; field < MOVE_FIELDS; field++) {
        slopes[field][moves[move * MOVE_FIELDS + field]] += slope;
      }
    }
    return Math.log(total / odds[best]);
  }

  step(share: number): void {
    for (const field of [0, 1]) {
      const slopes = this.slopes[field];
      const { gradient } = this.parts[field];
      for (let crossing = 0; crossing < slopes.length; crossing++) {
        if (slopes[crossing] === 0) continue;
        for (const term of CROSSING_TERMS[crossing]) gradient[term] += slopes[crossing];
      }
      slopes.fill(0);
    }
    for (const part of this.parts) part.step(RATE * share, DECAY);
    this.ratings = this.tabulate();
  }

  rounded(): Record<'own' | 'other' | 'last' | 'previous', number[]> {
    const [own, other, last, previous] = this.parts.map(({ values }) =>
      Array.from(values, (value) => Math.round(value * RATING_SCALE)),
    );
    return { own, other, last, previous };
  }

  private tabulate(): Float64Array[] {
    return this.parts.map(({ values }, field) => (field < 2 ? sumTerms(values) : values));
  }
}
