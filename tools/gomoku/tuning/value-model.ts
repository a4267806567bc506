import { createRandom, nextInt } from '$lib/core/random';
import {
  FEATURE_SCALE,
  FEATURES,
  NEURON,
  NEURON_SCALE,
} from '$lib/games/gomoku/engine/eval/evaluation';
import { TERMS } from '$lib/games/gomoku/engine/eval/terms';
import { Parameters, type Model } from './descent';
import type { ValueSample } from './samples';

const NEURONS = 32;
const INPUTS = 2 * FEATURES;
const BIAS = INPUTS;
const SHARE = INPUTS + 1;
const RATE = 0.012;
const DECAY = 0.02;

/** The engine's evaluation in floating point, with its gradient. */
export class ValueModel implements Model<ValueSample> {
  private readonly features: Parameters;
  private readonly neurons: Parameters;
  private readonly inputs = new Float64Array(INPUTS);
  private readonly inputSlopes = new Float64Array(INPUTS);
  private readonly outputs = new Float64Array(NEURONS);

  constructor(samples: ValueSample[]) {
    const random = createRandom(1);
    const noise = (): number => nextInt(random, 2001) / 1000 - 1;
    const squares = new Float64Array(TERMS);
    for (const { counts } of samples) {
      for (let at = 0; at < counts.length; at += 2)
        squares[counts[at] % TERMS] += counts[at + 1] ** 2;
    }
    // Terms that occur by the dozen need smaller weights than terms that occur alone.
    const pace = (index: number): number =>
      0.5 / Math.sqrt(1 + squares[Math.floor(index / FEATURES)] / samples.length);
    const isSeen = (index: number): boolean => squares[Math.floor(index / FEATURES)] > 0;
    this.features = new Parameters(TERMS * FEATURES, (index) =>
      isSeen(index) ? 0.1 * noise() * pace(index) : 0,
    );
    this.features.pace.forEach((_, index, paces) => (paces[index] = pace(index)));
    this.neurons = new Parameters(NEURONS * NEURON, () => 0.3 * noise());
  }

  /** Cross-entropy, less its least possible value. */
  loss(sample: ValueSample, learn: boolean): number {
    const chance = 1 / (1 + Math.exp(-this.forward(sample)));
    const target = sample.winChance;
    if (learn) this.backward(sample, chance - target);
    const part = (wanted: number, got: number): number =>
      wanted * Math.log((wanted + 1e-9) / (got + 1e-9));
    return learn ? 0 : part(target, chance) + part(1 - target, 1 - chance);
  }

  step(share: number): void {
    this.features.step(RATE * share, DECAY);
    this.neurons.step(RATE * share, DECAY);
  }

  rounded(): { features: number[][]; neurons: number[][] } {
    const table = (
      rows: number,
      columns: number,
      at: (row: number, column: number) => number,
    ): number[][] =>
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => Math.round(at(row, column))),
      );
    return {
      features: table(
        FEATURES,
        TERMS,
        (feature, term) => this.features.values[term * FEATURES + feature] * FEATURE_SCALE,
      ),
      neurons: table(
        NEURONS,
        NEURON,
        (neuron, weight) => this.neurons.values[neuron * NEURON + weight] * NEURON_SCALE,
      ),
    };
  }

  private forward({ counts }: ValueSample): number {
    const { inputs, outputs } = this;
    const features = this.features.values;
    const neurons = this.neurons.values;
    inputs.fill(0);
    for (let at = 0; at < counts.length; at += 2) {
      const first = counts[at] < TERMS ? 0 : FEATURES;
      const row = counts[at] * FEATURES - first * TERMS;
      const count = counts[at + 1];
      for (let k = 0; k < FEATURES; k++) inputs[first + k] += count * features[row + k];
    }
    let logit = 0;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const row = neuron * NEURON;
      let sum = neurons[row + BIAS];
      for (let k = 0; k < INPUTS; k++) sum += inputs[k] * neurons[row + k];
      outputs[neuron] = Math.max(sum, 0);
      logit += outputs[neuron] * neurons[row + SHARE];
    }
    return logit;
  }

  private backward({ counts }: ValueSample, slope: number): void {
    const { inputs, outputs, inputSlopes } = this;
    const { values, gradient } = this.neurons;
    inputSlopes.fill(0);
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      if (outputs[neuron] === 0) continue;
      const row = neuron * NEURON;
      const inner = slope * values[row + SHARE];
      gradient[row + SHARE] += slope * outputs[neuron];
      gradient[row + BIAS] += inner;
      for (let k = 0; k < INPUTS; k++) {
        gradient[row + k] += inner * inputs[k];
        inputSlopes[k] += inner * values[row + k];
      }
    }
    const features = this.features.gradient;
    for (let at = 0; at < counts.length; at += 2) {
      const first = counts[at] < TERMS ? 0 : FEATURES;
      const row = counts[at] * FEATURES - first * TERMS;
      const count = counts[at + 1];
      for (let k = 0; k < FEATURES; k++) features[row + k] += count * inputSlopes[first + k];
    }
  }
}
