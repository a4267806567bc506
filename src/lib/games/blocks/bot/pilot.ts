import { seedFromText, type Seed } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { DEFAULT_HANDLING, INSTANT, type Action, type Direction } from '../rules/actions';
import { LOCK_TICKS } from '../rules/falling';
import type { Strength } from '../rules/modes';
import type { State } from '../rules/state';
import { entryOf, findRoute, type Key } from './moves';
import type { Plan } from './search';
import { sightOf } from './sight';
import { STYLES } from './styles';
import type { Question } from './think';

/** Has a question thought about, and calls back at once or later. */
export type Ask = (question: Question, answer: (plan: Plan) => void) => void;

type Stroke = Key | 'hold' | 'drop';

const tap = (direction: Direction): Action[] => [
  { type: 'press', direction },
  { type: 'release', direction },
];

// No key stays down from one frame to the next, so a pause has none to let go of.
const ACTIONS: Record<Stroke, Action[]> = {
  left: tap('left'),
  right: tap('right'),
  down: tap('down'),
  turnRight: [{ type: 'turn', turn: 1 }],
  halfTurn: [{ type: 'turn', turn: 2 }],
  turnLeft: [{ type: 'turn', turn: 3 }],
  hold: [{ type: 'hold' }],
  drop: [{ type: 'drop' }],
};
const SET_HANDLING: Action = {
  type: 'handling',
  handling: { ...DEFAULT_HANDLING, softDrop: INSTANT },
};

/** Keys follow each other by this share of a piece's time, within these ticks. */
const KEY_GAP = { share: 1 / 8, least: 2, most: 14 };
/** A drop strays from the beat by up to this share of a piece's time, either way. */
const UNEVENNESS = 0.15;
/** Behind the beat, a piece still takes this share of its time. */
const HURRY = 0.6;

/** The work on one piece. */
interface Task {
  round: number;
  pieces: number;
  seed: Seed;
  dropAt: number;
  nextKeyAt: number;
  plan: Plan | 'unasked' | 'asked';
}

/** The keys left to press, or null if the piece can no longer get there. */
function strokesFor(side: State, { hold, target }: Plan, tucks: boolean): Stroke[] | null {
  const sight = sightOf(side);
  const holdsFirst = hold && !side.holdUsed;
  const start = holdsFirst ? entryOf(sight.grid, target.piece.shape) : sight;
  const route = start && findRoute(sight.grid, start, target, tucks);
  return route && (holdsFirst ? ['hold', ...route, 'drop'] : [...route, 'drop']);
}

/**
 * The bot's hands. It finds each key afresh from where the piece is, and keeps the beat by the
 * round's own clock, so it can take a side over at any moment and a pause costs it no pace.
 */
export class Pilot {
  private task: Task | null = null;
  private readonly pieceTicks: number;
  private readonly keyTicks: number;

  constructor(
    private readonly strength: Strength,
    private readonly seed: Seed,
    private readonly ask: Ask,
  ) {
    this.pieceTicks = TICKS_PER_SECOND / STYLES[strength].piecesPerSecond;
    this.keyTicks = Math.min(KEY_GAP.most, Math.round(this.pieceTicks * KEY_GAP.share));
  }

  /** The actions to take now on a side that is in play: one key's at most. */
  actionsFor(side: State, round: number): readonly Action[] {
    if (side.handling.softDrop !== INSTANT) return [SET_HANDLING];
    const task = this.taskFor(side, round);
    if (task.plan === 'unasked') {
      task.plan = 'asked';
      const question = { sight: sightOf(side), strength: this.strength, seed: task.seed };
      this.ask(question, (plan) => (task.plan = plan));
    }
    const aboutToLock = side.falling.lockTicks >= LOCK_TICKS / 2;
    if (task.plan === 'asked' || (side.ticks < task.nextKeyAt && !aboutToLock)) return [];

    const strokes = strokesFor(side, task.plan, STYLES[this.strength].tucks);
    if (!strokes) {
      task.plan = 'unasked';
      return [];
    }
    task.nextKeyAt = task.dropAt - (strokes.length - 1) * this.keyTicks;
    if (side.ticks < task.nextKeyAt && !aboutToLock) return [];
    task.nextKeyAt = side.ticks + Math.max(KEY_GAP.least, Math.floor(this.keyTicks * HURRY));
    return ACTIONS[strokes[0]];
  }

  private taskFor({ counts: { pieces }, ticks }: State, round: number): Task {
    if (this.task?.round === round && this.task.pieces === pieces) return this.task;
    const seed = seedFromText(`${this.seed} ${round} ${pieces}`);
    const stray = UNEVENNESS * ((seed % 201) / 100 - 1);
    const onBeat = (pieces + 1 + stray) * this.pieceTicks;
    // A piece that is taken over has had some of its time already.
    const soonest = this.task ? ticks + HURRY * this.pieceTicks : ticks;
    const dropAt = Math.round(Math.max(onBeat, soonest));
    this.task = { round, pieces, seed, dropAt, nextKeyAt: ticks, plan: 'unasked' };
    return this.task;
  }
}
