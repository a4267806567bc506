import * as v from 'valibot';
import { ok, refuse, type Result } from '$lib/core/result';
import type { GameTypes, Outcome, Rules, Table } from '$lib/core/rules';
import { opposite, PASS, type Colour, type Move, type Point } from './board';
import { addIncrement, startClock, swapTimes, type Clock } from './clock';
import {
  colourOfMove,
  gameAfter,
  place,
  rewind,
  toMove,
  whyIllegal,
  type Game,
  type IllegalMove,
} from './game';
import { optionsSchema, pointSchema, type Computer, type Options } from './options';
import { scale } from './scale';
import { SWAP2, SWAP2_CHOICES, type Swap2Choice, type Swap2Step } from './swap2';

export interface State extends Game {
  computer: Computer | null;
  /** The point last suggested, until the position changes. */
  hint: Point | null;
  hints: number;
  undos: number;
  /** Whether play began with stones already on the board. */
  headStart: boolean;
  /** Null once the colours are settled. */
  swap2: Swap2Step | null;
  /** Whether the first of two people has White, by the options or by Swap2. */
  swapped: boolean;
  /** How many moves no undo takes back, since a step of Swap2 rests on them. */
  fixed: number;
  clock: Clock | null;
  ticks: number;
}

/** The computer's moves and hints are chosen outside the rules, and enter the log like any other. */
export type Action =
  | { type: 'place'; point: Point }
  | { type: 'pass' }
  | { type: 'choose'; choice: Swap2Choice }
  | { type: 'hint'; point: Point }
  | { type: 'undo' }
  /** The player whose turn it is resigns, unless that is the computer. */
  | { type: 'resign' };

export type Event =
  | { type: 'placed'; point: Point; colour: Colour }
  | { type: 'passed' }
  | { type: 'chose' }
  | { type: 'hinted'; point: Point }
  | { type: 'undone' }
  | { type: 'ended' };

export type Refusal = IllegalMove | { kind: 'nothingToUndo' | 'notNow' };

export interface GomokuTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  refusal: Refusal;
}

/** Against the computer. A win on the largest board, with 200 stones, still beats a draw. */
const POINTS = { win: 1000, perStone: 4, draw: 100 } as const;

/** The RIF's rules allow a pass after the first three stones. */
const STONES_BEFORE_PASS = 3;

/** Whose turn it is. During Swap2 that need not be the colour of the next stone. */
export function actor(state: State): Colour {
  return state.swap2 ? SWAP2[state.swap2].actor : toMove(state);
}

/** What the player whose turn it is must choose from, before any stone is played. */
export function openChoices({ swap2, ending }: State): readonly Swap2Choice[] {
  return swap2 && !ending ? SWAP2[swap2].choices : [];
}

export function mayPass({ rule, swap2, stones }: State): boolean {
  return rule !== 'freestyle' && !swap2 && stones.filter(Boolean).length >= STONES_BEFORE_PASS;
}

/**
 * How many moves an undo leaves, or null if there is none to take back. Against the computer it goes
 * back to the player's turn.
 */
export function movesAfterUndo(state: State): number | null {
  let count = state.moves.length - 1;
  const mover = state.swap2 ? actor(state) : colourOfMove(state, count);
  if (mover === state.computer?.colour) {
    if (state.swap2) return null;
    count--;
  }
  return count >= state.fixed ? count : null;
}

function enterStep(state: State, step: Swap2Step | null): void {
  state.swap2 = step;
  state.fixed = state.moves.length;
}

function play(state: State, move: Move): Result<Event[], Refusal> {
  const [player, colour] = [actor(state), toMove(state)];
  const illegal = place(state, move);
  if (illegal) return refuse(illegal);
  state.hint = null;
  const placing = state.swap2 && SWAP2[state.swap2].placing;
  if (placing && state.moves.length === placing.until) enterStep(state, placing.next);
  if (actor(state) !== player) addIncrement(state.clock, player);
  const played: Event =
    move === PASS ? { type: 'passed' } : { type: 'placed', point: move, colour };
  return ok(state.ending ? [played, { type: 'ended' }] : [played]);
}

function takeColour(state: State, colour: Colour): void {
  const changesSides = colour !== actor(state);
  enterStep(state, null);
  if (changesSides) {
    state.swapped = !state.swapped;
    swapTimes(state.clock);
    if (state.computer) state.computer.colour = opposite(state.computer.colour);
  }
  if (actor(state) !== colour) addIncrement(state.clock, colour);
}

function act(state: State, action: Action): Result<Event[], Refusal> {
  if (state.ending) return refuse({ kind: 'over' });
  switch (action.type) {
    case 'place':
      return openChoices(state).length > 0 ? refuse({ kind: 'notNow' }) : play(state, action.point);
    case 'pass':
      return mayPass(state) ? play(state, PASS) : refuse({ kind: 'notNow' });
    case 'choose': {
      if (!openChoices(state).includes(action.choice)) return refuse({ kind: 'notNow' });
      if (action.choice === 'twoMore') enterStep(state, 'placeTwo');
      else takeColour(state, action.choice);
      return ok([{ type: 'chose' }]);
    }
    case 'hint': {
      if (state.swap2) return refuse({ kind: 'notNow' });
      const illegal = whyIllegal(state, action.point);
      if (illegal) return refuse(illegal);
      state.hint = action.point;
      state.hints++;
      return ok([{ type: 'hinted', point: action.point }]);
    }
    case 'undo': {
      const count = movesAfterUndo(state);
      if (count === null) return refuse({ kind: 'nothingToUndo' });
      rewind(state, count);
      state.hint = null;
      state.undos++;
      return ok([{ type: 'undone' }]);
    }
    case 'resign': {
      state.ending = { kind: 'resigned', winner: opposite(resigner(state)) };
      state.hint = null;
      return ok([{ type: 'ended' }]);
    }
  }
}

function advance(state: State, ticks: number): Event[] {
  if (state.ending) return [];
  const { clock } = state;
  const player = actor(state);
  const spent = Math.min(ticks, clock?.left[player] ?? ticks);
  state.ticks += spent;
  if (!clock) return [];
  clock.left[player] -= spent;
  if (clock.left[player] > 0) return [];
  state.ending = { kind: 'time', winner: opposite(player) };
  state.hint = null;
  return [{ type: 'ended' }];
}

/** The colour of the run's first player: the only person, or the first of two. */
export function firstPlayer({ computer, swapped }: State): Colour {
  if (computer) return opposite(computer.colour);
  return swapped ? 'white' : 'black';
}

/** Who would lose by giving up now. */
export function resigner(state: State): Colour {
  return state.computer ? firstPlayer(state) : actor(state);
}

function outcome(state: State): Outcome | null {
  const { ending, hints, undos, moves } = state;
  if (!ending) return null;
  const player = firstPlayer(state);
  const result = ending.winner === null ? 'drawn' : ending.winner === player ? 'won' : 'lost';
  const stones = state.stones.filter((stone) => stone === player).length;
  const scores = {
    won: Math.max(POINTS.win - POINTS.perStone * stones, POINTS.draw),
    drawn: POINTS.draw,
    lost: 0,
  };
  return {
    result,
    score: state.computer ? scores[result] : 0,
    ticks: state.ticks,
    penalty: 0,
    aided: hints + undos > 0 || state.headStart,
    stats: { moves: moves.length, hints, undos },
  };
}

function hasHeadStart({ stones }: Game): boolean {
  return stones.some((stone) => stone !== null);
}

function table({ computer }: Options): Table {
  return computer
    ? { mode: 'computer', level: computer.level, version: 1, by: 'score' }
    : { mode: 'friend', level: 'all', version: 1, by: 'tally' };
}

export const rules: Rules<GomokuTypes> = {
  id: 'gomoku',
  version: 1,
  options: optionsSchema,
  action: v.variant('type', [
    v.object({ type: v.literal('place'), point: pointSchema }),
    v.object({ type: v.literal('pass') }),
    v.object({ type: v.literal('choose'), choice: v.picklist(SWAP2_CHOICES) }),
    v.object({ type: v.literal('hint'), point: pointSchema }),
    v.object({ type: v.literal('undo') }),
    v.object({ type: v.literal('resign') }),
  ]),
  giveUp: { type: 'resign' },
  start(options) {
    const game = gameAfter(options);
    const computer = options.computer && { ...options.computer };
    const headStart = hasHeadStart(game);
    const opens =
      options.opening === 'swap2' &&
      !headStart &&
      toMove(game) === 'black' &&
      game.moves.length === 0;
    return {
      ...game,
      computer,
      hint: null,
      hints: 0,
      undos: 0,
      headStart,
      swap2: opens ? 'placeThree' : null,
      swapped: options.swapped ?? false,
      fixed: 0,
      clock: options.timeControl ? startClock(options.timeControl) : null,
      ticks: 0,
    };
  },
  act,
  advance,
  outcome,
  table,
  origin: (options) => (hasHeadStart(gameAfter(options)) ? 'continued' : undefined),
  freeAids: scale.freeAids,
  slot: () => 'free',
};

export const versions = [rules];
