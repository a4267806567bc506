import { addressOf, arrayAt } from '../../../../src/lib/games/gomoku/engine/kernel/arrays';
import { NEURONS } from '../../../../src/lib/games/gomoku/engine/shared/network';
import { addScaled, dot, zero } from './floats';
import { slopeAt, slopes, valueAt, values } from './parameters';

/** The outputs of a layer over 32 inputs, and their gradient. */
export class Layer {
  readonly values: StaticArray<f32>;
  readonly slopes: StaticArray<f32>;
  private biases: i32 = 0;

  constructor(
    private readonly count: i32,
    private readonly weights: i32,
    private readonly isRectified: bool,
  ) {
    this.values = arrayAt<f32>(heap.alloc(4 * count));
    this.slopes = arrayAt<f32>(heap.alloc(4 * count));
  }

  forward(inputs: StaticArray<f32>, biases: i32): void {
    this.biases = biases;
    zero(addressOf(this.slopes), this.count);
    for (let output = 0; output < this.count; output++) {
      const weights = valueAt(this.weights + output * NEURONS);
      const sum = values[biases + output] + dot(weights, addressOf(inputs), NEURONS);
      this.values[output] = this.isRectified && sum < 0 ? 0 : sum;
    }
  }

  /** Adds to the gradient of its weights and of its inputs. */
  backward(inputs: StaticArray<f32>, inputSlopes: StaticArray<f32>): void {
    for (let output = 0; output < this.count; output++) {
      if (this.isRectified && this.values[output] === 0) continue;
      const slope = this.slopes[output];
      const weights = this.weights + output * NEURONS;
      slopes[this.biases + output] += slope;
      addScaled(slopeAt(weights), addressOf(inputs), slope, NEURONS);
      addScaled(addressOf(inputSlopes), valueAt(weights), slope, NEURONS);
    }
  }
}
