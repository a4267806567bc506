import { createRandom, seedFromText, type Random, type Seed } from '$lib/core/random';
import { TICKS_PER_SECOND, type GameTypes } from '$lib/core/rules';
import { stopOf } from '../levels';
import type { Board, Cell, Pair, Tile } from './board';
import { deal, type Proof } from './deal';
import type { Happening } from './mechanics';
import type { Options } from './options';
import type { Path } from './path';
import { URGENT_SECONDS, wholeSeconds, type Points } from './score';
import { layOut } from './shapes';
import { termsOf, type Terms } from './terms';

/** What undo brings back. */
interface Snapshot {
  cells: Board['cells'];
  proof: Proof;
  points: Points;
}

/** The part of the state that starts anew with each board. */
interface Round {
  terms: Terms;
  board: Board;
  /** The rest of the last deal's or shuffle's proof; empty once the player has left it. */
  proof: Proof;
  timeLeft: number;
  hints: number;
  shuffles: number;
  hint: Pair | null;
  /** The pairs made in quick succession and the last one's age in ticks, while another can join them. */
  chain: { length: number; age: number } | null;
  past: Snapshot[];
  /** How many pairs undo has put back that have not gone again. */
  retraced: number;
}

/** `overdue` is a bomb gone off, and `chainMissed` a goal's chain out of reach. */
type Loss = 'timeUp' | 'overdue' | 'chainMissed';

/** One player at one board. */
export interface State extends Round {
  options: Options;
  random: Random;
  /** A board with a rule to tell waits in `briefing`, with the clock stopped, until the player begins it. */
  phase: 'briefing' | 'playing' | 'won' | 'gaveUp' | Loss;
  /** From 1. Outside a campaign it stays there. */
  stage: number;
  ticks: number;
  points: Points;
  /** What clearing the last board earned. */
  bonus: number;
  longestChain: number;
  stats: Record<'pairs' | 'bestMultiplier' | 'hints' | 'shuffles' | 'undos' | 'rescues', number>;
}

export type Action =
  { type: 'match' | 'hint'; a: Cell; b: Cell } | { type: 'shuffle' | 'undo' | 'begin' | 'giveUp' };

export type Event =
  | { type: 'matched'; path: Path; tiles: [Tile, Tile]; chain: number }
  | ({ type: 'special' } & Happening)
  | { type: 'hinted'; pair: Pair }
  /** `rescued` is the free shuffle at a dead end. */
  | { type: 'shuffled' | 'rescued' | 'undone' | 'begun' | 'cleared' | Loss };

export interface Refusal {
  kind: 'notNow' | 'notTwins' | 'held' | 'blocked' | 'noneLeft' | 'hintShowing' | 'nothingToUndo';
}

export interface SoloTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  refusal: Refusal;
}

export function dealRound(options: Options, random: Random): Round {
  const terms = termsOf(options);
  const board = layOut(terms);
  const proof = deal(board, terms.kinds, random);
  return {
    terms,
    board,
    proof,
    timeLeft: terms.seconds * TICKS_PER_SECOND,
    hints: terms.hints,
    shuffles: terms.shuffles,
    hint: null,
    chain: null,
    past: [],
    retraced: 0,
  };
}

/** A level of the journey is the same for everyone, whatever the run's seed. */
function seedFor(options: Options, seed: Seed): Seed {
  if (options.mode !== 'journey') return seed;
  return seedFromText(`${options.level} ${stopOf(options.level).deal}`);
}

export function start(options: Options, seed: Seed): State {
  const random = createRandom(seedFor(options, seed));
  const briefed = options.mode === 'stages' || (options.mode === 'daily' && options.special);
  return {
    ...dealRound(options, random),
    options,
    random,
    phase: briefed ? 'briefing' : 'playing',
    stage: options.mode === 'stages' ? options.stage : 1,
    ticks: 0,
    points: { pairs: 0, streaks: 0, boards: 0, time: 0, aids: 0 },
    bonus: 0,
    longestChain: 0,
    stats: { pairs: 0, bestMultiplier: 1, hints: 0, shuffles: 0, undos: 0, rescues: 0 },
  };
}

export function isTimed({ seconds }: Terms): boolean {
  return seconds > 0;
}

export function isClockRunning({ phase, terms, stats }: State): boolean {
  return phase === 'playing' && !(terms.waits && stats.pairs === 0);
}

export function isUrgent({ terms, phase, timeLeft }: State): boolean {
  return isTimed(terms) && phase === 'playing' && wholeSeconds(timeLeft) <= URGENT_SECONDS;
}

export function isOver({ phase }: State): boolean {
  return phase !== 'briefing' && phase !== 'playing';
}
