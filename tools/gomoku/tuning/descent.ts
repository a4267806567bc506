import { createRandom, shuffle } from '$lib/core/random';

const BATCH = 256;

/** Numbers to be learned, moved by Adam with decoupled weight decay. */
export class Parameters {
  readonly values: Float64Array;
  readonly gradient: Float64Array;
  /** How far each number moves, relative to the others. */
  readonly pace: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  private steps = 0;

  constructor(length: number, initial: (index: number) => number = () => 0) {
    this.values = Float64Array.from({ length }, (_, index) => initial(index));
    this.gradient = new Float64Array(length);
    this.pace = new Float64Array(length).fill(1);
    this.mean = new Float64Array(length);
    this.square = new Float64Array(length);
  }

  step(rate: number, decay: number): void {
    const { values, gradient, mean, square, pace } = this;
    const warmth = Math.sqrt(1 - 0.999 ** ++this.steps);
    for (let index = 0; index < values.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      square[index] += 0.001 * (gradient[index] ** 2 - square[index]);
      const push = (warmth * mean[index]) / (Math.sqrt(square[index]) + 1e-3);
      values[index] -= rate * (pace[index] * push + decay * values[index]);
    }
    gradient.fill(0);
  }
}

export interface Model<Sample> {
  /** The sample's loss. With `learn`, also adds its gradient to the parameters'. */
  loss(sample: Sample, learn: boolean): number;
  /** `share` of the full learning rate. */
  step(share: number): void;
}

/** Trains on all but the first twentieth of the samples, and returns the mean loss on that part. */
export function train<Sample>(model: Model<Sample>, samples: Sample[], epochs: number): number {
  const heldOut = samples.slice(0, Math.ceil(samples.length / 20));
  const training = samples.slice(heldOut.length);
  const random = createRandom(1);
  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const sample of shuffle(random, training)) {
      model.loss(sample, true);
      if (++seen % BATCH === 0) model.step(1 - seen / (epochs * training.length));
    }
  }
  return heldOut.reduce((sum, sample) => sum + model.loss(sample, false), 0) / heldOut.length;
}
