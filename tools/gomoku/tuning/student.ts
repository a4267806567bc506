import { createRandom, nextSeed, shuffle } from '$lib/core/random';
import { cellOf, type Cell, type Side } from '$lib/games/gomoku/engine/cells';
import { RULE_NUMBERS, type Loader } from '$lib/games/gomoku/engine/kernel-api';
import { NO_CELL, ROLES } from '$lib/games/gomoku/engine/shared/grid';
import * as network from '$lib/games/gomoku/engine/shared/network';
import { SHAPES, TWO } from '$lib/games/gomoku/engine/shared/shapes';
import { execFileSync } from 'node:child_process';
import type { Sample } from './samples';
import { TRAINING_SIZE as SIZE } from './training-games';

/** What `learner/index.ts` exports. */
interface Learner extends Loader {
  memory: WebAssembly.Memory;
  values: { value: number };
  logit: { value: number };
  surprise: { value: number };
  begin(size: number): void;
  study(side: Side, winChance: number, best: Cell, learning: boolean): void;
  descend(size: number, rate: number): void;
}

export interface Losses {
  value: number;
  policy: number;
}

const BATCH = 512;
const WARM_UP_BATCHES = 100;

function scaleOf(index: number): number {
  return 2 ** (index < network.FIRST_WEIGHTS ? network.VALUE_BITS : network.WEIGHT_BITS);
}

/** A network that knows nothing. It starts at random where its neurons would otherwise stay alike. */
export function untrainedNetwork(): Uint8Array {
  const {
    FEATURES,
    FIRST_BIASES,
    FIRST_WEIGHTS,
    SCORE_WEIGHTS,
    SECOND_BIASES,
    SECOND_WEIGHTS,
    SHAPE_FEATURES,
    TASTE_WEIGHTS,
  } = network;
  const spreads = [
    [SHAPE_FEATURES + (ROLES * SHAPES + TWO) * FEATURES, FIRST_WEIGHTS, 0.2],
    [FIRST_WEIGHTS, FIRST_BIASES, 0.2],
    [SECOND_WEIGHTS, SECOND_BIASES, 0.35],
    [SCORE_WEIGHTS, TASTE_WEIGHTS, 0.25],
  ];
  const random = createRandom(1);
  const weights = new Int16Array(network.WEIGHTS);
  for (const [from, to, spread] of spreads) {
    for (let index = from; index < to; index++) {
      weights[index] = (nextSeed(random) / 2 ** 31 - 1) * spread * scaleOf(index);
    }
  }
  return new Uint8Array(weights.buffer);
}

/** A network in training. */
export class Student {
  private readonly learner: Learner;
  private readonly values: Float32Array;

  constructor(file: Uint8Array) {
    const command = ['tools/gomoku/compile.js', 'tools/gomoku/tuning/learner/index.ts'];
    const binary = execFileSync(process.execPath, command, {
      cwd: new URL('../../..', import.meta.url),
    });
    this.learner = new WebAssembly.Instance(new WebAssembly.Module(binary))
      .exports as unknown as Learner;
    const { memory, values } = this.learner;
    this.values = new Float32Array(memory.buffer, values.value, network.WEIGHTS);
    new Int16Array(Uint8Array.from(file).buffer).forEach((weight, index) => {
      this.values[index] = weight / scaleOf(index);
    });
    this.learner.begin(SIZE);
  }

  /** The rate rises briefly to `rate`, and then falls evenly to nothing. */
  learn(samples: Sample[], epochs: number, rate: number): void {
    const random = createRandom(samples.length);
    let seen = 0;
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const sample of shuffle(random, samples)) {
        this.study(sample, true);
        if (++seen % BATCH > 0) continue;
        const share = Math.min(
          seen / BATCH / WARM_UP_BATCHES,
          1 - seen / (epochs * samples.length),
        );
        this.learner.descend(SIZE, rate * share);
      }
    }
  }

  /** The value as a logit, and minus the log-probability of the best move. */
  answer(sample: Sample): { logit: number; surprise: number } {
    this.study(sample, false);
    return { logit: this.learner.logit.value, surprise: this.learner.surprise.value };
  }

  /** Mean cross-entropies. */
  losses(samples: Sample[]): Losses {
    let [value, policy] = [0, 0];
    for (const sample of samples) {
      const { logit, surprise } = this.answer(sample);
      value += Math.log1p(Math.exp(logit)) - sample.winChance * logit;
      policy += surprise;
    }
    const choices = samples.filter(({ best }) => best !== NO_CELL).length;
    return { value: value / samples.length, policy: policy / choices };
  }

  file(): Uint8Array {
    const rounded = Int16Array.from(this.values, (value, index) =>
      Math.round(value * scaleOf(index)),
    );
    return new Uint8Array(rounded.buffer);
  }

  /** The last two stones go on top of the others, where the policy can tell them apart. */
  private study({ game, ply, winChance, best }: Sample, learning: boolean): void {
    const { learner } = this;
    const settled = Math.max(0, ply - 2);
    learner.clearBoard(SIZE, RULE_NUMBERS[game.rule]);
    for (let move = 0; move < settled; move++)
      learner.setStone(cellOf(game.moves[move], SIZE), move & 1);
    learner.survey();
    for (let move = settled; move < ply; move++)
      learner.place(cellOf(game.moves[move], SIZE), move & 1);
    learner.study(ply & 1, winChance, best, learning);
  }
}
