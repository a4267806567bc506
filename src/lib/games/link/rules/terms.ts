import { stopOf } from '../levels';
import { drawDaily } from './daily';
import { sizeOf } from './drawing';
import { CLEAR, type Goal } from './goal';
import { turnGravity } from './gravity';
import type { Level, Options } from './options';
import { layOut, type Layout } from './shapes';
import { STAGES } from './stages';

/** Everything that is fixed for one board before it is dealt. */
export interface Terms extends Layout {
  kinds: number;
  goal: Goal;
  /** 0 stands for no limit. */
  seconds: number;
  /** The seconds that each pair gives back. */
  refund: number;
  hints: number;
  shuffles: number;
  undo: boolean;
  /** By time, aids add to the time taken. By score, unused ones earn points. */
  rankedBy: 'score' | 'time';
  /** Whether the clock waits for the first pair. */
  waits?: boolean;
  /** The shape of window in which the board is seen as it is drawn. Without one, it turns to fit any. */
  drawnFor?: 'upright' | 'wide';
}

type Difficulty = 'width' | 'height' | 'kinds' | 'seconds' | 'refund' | 'hints' | 'shuffles';

const DIFFICULTIES: Record<Level, Pick<Terms, Difficulty>> = {
  easy: { width: 8, height: 6, kinds: 12, seconds: 120, refund: 3, hints: 5, shuffles: 3 },
  normal: { width: 10, height: 8, kinds: 20, seconds: 180, refund: 2, hints: 3, shuffles: 2 },
  hard: { width: 14, height: 8, kinds: 28, seconds: 210, refund: 1, hints: 2, shuffles: 1 },
};

const RELAXED = { seconds: 0, undo: true, rankedBy: 'time' } as const;

function plainTerms(level: Level): Terms {
  const plain = { shape: 'full', gravity: 'none', undo: false, rankedBy: 'score' } as const;
  return { ...DIFFICULTIES[level], ...plain, goal: CLEAR };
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

function journeyTerms(id: string): Terms {
  const { drawing, gravity, kinds, goal, seconds } = stopOf(id);
  return {
    ...sizeOf(drawing),
    shape: drawing,
    gravity,
    kinds,
    goal,
    seconds,
    refund: 0,
    hints: 3,
    shuffles: 2,
    undo: false,
    rankedBy: 'time',
    waits: true,
    drawnFor: 'upright',
  };
}

export function termsOf(options: Options): Terms {
  switch (options.mode) {
    case 'journey':
      return journeyTerms(options.level);
    case 'timed':
      return plainTerms(options.level);
    case 'daily': {
      const terms = plainTerms(options.level);
      if (!options.special) return terms;
      return { ...terms, shape: drawDaily(options.day, terms.width, terms.height) };
    }
    case 'relaxed':
      return { ...plainTerms(options.level), ...RELAXED };
    case 'stages':
      return stageTerms(options.level, options.stage, options.upright);
    case 'duel':
    case 'friend':
      // Two boards of this size fit a phone.
      return { ...plainTerms('easy'), seconds: 0, hints: 0, shuffles: 0, rankedBy: 'time' };
    case 'custom': {
      const { width, height, kinds, seconds, gravity, upright } = options;
      return {
        ...plainTerms('normal'),
        width,
        height,
        kinds,
        gravity,
        ...(seconds > 0 ? { seconds } : RELAXED),
        ...(upright !== undefined && { drawnFor: upright ? 'upright' : 'wide' }),
      };
    }
  }
}
