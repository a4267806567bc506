import type { Seed } from '$lib/core/random';
import { TICKS_PER_SECOND, type GameTypes } from '$lib/core/rules';
import { DEFAULT_HANDLING, type Action, type Direction, type Handling } from './actions';
import { emptyField, type Field } from './field';
import { createFalling, type Falling } from './falling';
import { createGarbage, type Garbage } from './garbage';
import { isModern, levelAt, type Options } from './modes';
import type { Piece, Shape } from './piece';
import { createQueue, takeNext, type Queue } from './queue';
import type { Spin } from './rotation';
import type { Award, ClearKind, Streaks } from './scoring';
import type { Fault, Technique } from './technique';
import { variantOf } from './variants';
import type { History } from './variants/zen';

export type Ending = 'blockOut' | 'lockOut' | 'lines' | 'time' | 'gaveUp';
export type Counts = Record<ClearKind | 'pieces' | 'perfectClears' | 'bestCombo', number>;

/** One player's field. */
export interface State {
  options: Options;
  field: Field;
  falling: Falling;
  queue: Queue;
  held: Shape | null;
  /** The falling piece came out of a hold, so it cannot go back. */
  holdUsed: boolean;
  handling: Handling;
  /** The directions held down, oldest first. */
  pressed: Direction[];
  /** Ticks until the side that is held next repeats. */
  repeatIn: number;
  /** Hard drops are ignored before this tick. */
  dropFrom: number;
  ticks: number;
  score: number;
  lines: number;
  level: number;
  streaks: Streaks;
  counts: Counts;
  technique: Technique;
  garbage: Garbage;
  /** In the drill, the fault that the falling piece is being played again for. */
  retry: Fault | null;
  /** Empty outside Zen. */
  history: History;
  ending: Ending | null;
}

export type Event =
  | { type: 'shifted' | 'held' | 'highStack' | 'sentBack' | 'swept' | 'travelled' }
  | { type: 'attacked'; sent: number; cancelled: number }
  | { type: 'raised'; rows: number }
  | { type: 'turned'; spin: Spin }
  | { type: 'dropped'; piece: Piece; rows: number }
  | { type: 'locked'; piece: Piece; cleared: number[]; award: Award }
  | { type: 'levelUp'; level: number }
  | { type: 'ended'; ending: Ending };

export interface Refusal {
  kind:
    | 'over'
    | 'blocked'
    | 'noHold'
    | 'holdUsed'
    | 'lateDrop'
    | 'alreadyPressed'
    | 'notPressed'
    | 'noHistory'
    | 'notNow';
}

/** A run on one field, which is also how each player of a match sees theirs. */
export interface FieldTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  refusal: Refusal;
}

/** The first second counts whole, or one early drop would make it 60. */
export function piecesPerSecond({ counts, ticks }: State): number {
  return counts.pieces / Math.max(1, ticks / TICKS_PER_SECOND);
}

export function attackPerMinute({ garbage, ticks }: State): number {
  return (60 * garbage.attack) / Math.max(1, ticks / TICKS_PER_SECOND);
}

export function createState(options: Options, seed: Seed): State {
  const field = emptyField();
  const chosen = options.mode === 'zen' ? options.position?.queue : [];
  const queue = createQueue(seed, isModern(options), chosen);
  const first = takeNext(queue);
  const state: State = {
    options: { ...options },
    field,
    falling: createFalling(field, first),
    queue,
    held: null,
    holdUsed: false,
    handling: { ...DEFAULT_HANDLING },
    pressed: [],
    repeatIn: 0,
    dropFrom: 0,
    ticks: 0,
    score: 0,
    lines: 0,
    level: levelAt(options, 0),
    streaks: { clears: 0, difficult: 0 },
    counts: {
      pieces: 0,
      singles: 0,
      doubles: 0,
      triples: 0,
      quads: 0,
      tSpins: 0,
      miniTSpins: 0,
      perfectClears: 0,
      bestCombo: 0,
    },
    technique: { keys: 0, faults: 0, splits: [] },
    garbage: createGarbage(seed),
    retry: null,
    history: { undo: [], redo: [] },
    ending: null,
  };
  variantOf(state).setUp?.(state);
  state.falling = createFalling(state.field, first);
  return state;
}
