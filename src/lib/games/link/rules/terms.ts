import { turnGravity } from './gravity';
import type { Level, Options } from './options';
import { layOut, type Layout } from './shapes';
import { STAGES } from './stages';

/** Everything that is fixed for one board before it is dealt. */
export interface Terms extends Layout {
  kinds: number;
  /** 0 stands for no limit, and allows undo. */
  seconds: number;
  /** The seconds that each pair gives back. */
  refund: number;
  hints: number;
  shuffles: number;
}

const DIFFICULTIES: Record<Level, Omit<Terms, 'shape' | 'gravity'>> = {
  easy: { width: 8, height: 6, kinds: 12, seconds: 120, refund: 3, hints: 5, shuffles: 3 },
  normal: { width: 10, height: 8, kinds: 20, seconds: 180, refund: 2, hints: 3, shuffles: 2 },
  hard: { width: 14, height: 8, kinds: 28, seconds: 210, refund: 1, hints: 2, shuffles: 1 },
};

function plainTerms(level: Level): Terms {
  return { ...DIFFICULTIES[level], shape: 'full', gravity: 'none' };
}

/** A shape with fewer tiles has fewer kinds and less time, in proportion. */
function stageTerms(level: Level, stage: number, upright = false): Terms {
  const { shape, gravity, time } = STAGES[stage - 1];
  const terms = { ...plainTerms(level), shape, gravity: turnGravity(gravity, upright) };
  const tiles = layOut(terms).slots.length;
  const cells = terms.width * terms.height;
  return {
    ...terms,
    kinds: Math.floor((terms.kinds * tiles) / cells),
    seconds: Math.round((terms.seconds * tiles * time) / (cells * 100)),
  };
}

export function termsOf(options: Options): Terms {
  switch (options.mode) {
    case 'timed':
    case 'daily':
      return plainTerms(options.level);
    case 'relaxed':
      return { ...plainTerms(options.level), seconds: 0 };
    case 'stages':
      return stageTerms(options.level, options.stage, options.upright);
    case 'custom': {
      const { width, height, kinds, seconds, gravity } = options;
      return { ...plainTerms('normal'), width, height, kinds, seconds, gravity };
    }
  }
}
