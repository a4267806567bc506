import { createRandom, nextInt, nextSeed, type Seed } from '$lib/core/random';
import type { Level } from '../rules/options';
import type { Engine, Partners } from './engine';
import { glanceMove, type Glance } from './glance/glance';
import type { Point, Position } from './position';
import type { Limits } from './search/limits';

/** A way to choose by searching. `noise` is the most by which a move may be misjudged. */
export interface Reading {
  limits: Limits;
  noise: number;
}

export type Style =
  | { glance: Glance }
  /** With `threads`, it searches on every core that it is given. */
  | { reading: Reading; threads?: true }
  /** It reads on a percentage of its moves, and plays the others at a glance. */
  | { glance: Glance; reading: Reading; reads: number };

const ATTENTIVE: Glance = { choices: 4, looseness: 0.6 };

/** Tuned with `tools/gomoku/ladder.ts`, so that each scores 65% to 80% against the one before. */
export const STYLES: Record<Level, Style> = {
  beginner: { glance: { choices: 8, looseness: 3, overlooks: { plain: 50, hidden: 90 } } },
  easy: { glance: { choices: 8, looseness: 2, overlooks: { plain: 20, hidden: 45 } } },
  casual: { glance: { choices: 6, looseness: 1.05, overlooks: { plain: 3, hidden: 24 } } },
  normal: { glance: ATTENTIVE },
  steady: { glance: ATTENTIVE, reads: 49, reading: { limits: { nodes: 128 }, noise: 100 } },
  keen: { glance: ATTENTIVE, reads: 84, reading: { limits: { nodes: 128 }, noise: 100 } },
  sharp: { glance: ATTENTIVE, reads: 92, reading: { limits: { nodes: 256 }, noise: 120 } },
  hard: { reading: { limits: { nodes: 384 }, noise: 100 } },
  expert: { reading: { limits: { nodes: 1150 }, noise: 50 } },
  veteran: { reading: { limits: { nodes: 3300 }, noise: 40 } },
  elite: { reading: { limits: { nodes: 11_000 }, noise: 30 } },
  champion: { reading: { limits: { nodes: 42_000, milliseconds: 1500 }, noise: 20 } },
  // This leaves half a second of the promised two for starting the worker.
  master: { reading: { limits: { milliseconds: 1500 }, noise: 10 }, threads: true },
};

/** While so few stones stand, many moves are about as good, so variety costs little. */
const OPENING = { stones: 8, noise: 40 };

/** Null where no move is legal. Every style makes a five when it can, and else blocks a four. */
export function chooseMove(
  engine: Engine,
  position: Position,
  style: Style,
  seed: Seed,
  partners?: Partners,
): Point | null {
  const stones = position.black.length + position.white.length;
  const random = createRandom(seed + stones);
  if (!('reading' in style) || ('reads' in style && nextInt(random, 100) >= style.reads)) {
    return glanceMove(engine, position, style.glance, random);
  }
  const { limits, noise } = style.reading;
  // What a hint left in the table would make a search of so many nodes stronger than it is.
  if (limits.nodes) engine.forget();
  const amount = stones < OPENING.stones ? Math.max(noise, OPENING.noise) : noise;
  const options = { ...limits, partners, noise: { seed: nextSeed(random), amount } };
  return engine.analyse(position, options)?.point ?? null;
}
