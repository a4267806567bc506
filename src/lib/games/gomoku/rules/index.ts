import * as v from 'valibot';
import { ok, refuse, type Result } from '$lib/core/result';
import type { GameTypes, Outcome, Rules, Table } from '$lib/core/rules';
import { opposite, type Colour, type Point } from './board';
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

export interface State extends Game {
  computer: Computer | null;
  /** The point last suggested, until the position changes. */
  hint: Point | null;
  hints: number;
  undos: number;
  /** Whether play began with stones already on the board. */
  headStart: boolean;
  ticks: number;
}

/** The computer's moves and hints are chosen outside the rules, and enter the log like any other. */
export type Action =
  | { type: 'place'; point: Point }
  | { type: 'hint'; point: Point }
  | { type: 'undo' }
  /** The side to move resigns, unless that is the computer. */
  | { type: 'resign' };

export type Event =
  | { type: 'placed'; point: Point; colour: Colour }
  | { type: 'hinted'; point: Point }
  | { type: 'undone' }
  | { type: 'ended' };

export type Refusal = IllegalMove | { kind: 'nothingToUndo' };

export interface GomokuTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  refusal: Refusal;
}

/** Against the computer. A win on the largest board, with 200 stones, still beats a draw. */
const POINTS = { win: 1000, perStone: 4, draw: 100 } as const;

/**
 * How many moves an undo leaves, or null if there is none to take back. Against the computer it goes
 * back to the player's turn.
 */
export function movesAfterUndo(game: Options): number | null {
  let count = game.moves.length - 1;
  if (colourOfMove(game, count) === game.computer?.colour) count--;
  return count >= 0 ? count : null;
}

function act(state: State, action: Action): Result<Event[], Refusal> {
  if (state.ending) return refuse({ kind: 'over' });
  switch (action.type) {
    case 'place': {
      const colour = toMove(state);
      const illegal = place(state, action.point);
      if (illegal) return refuse(illegal);
      state.hint = null;
      const placed: Event = { type: 'placed', point: action.point, colour };
      return ok(state.ending ? [placed, { type: 'ended' }] : [placed]);
    }
    case 'hint': {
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
      const winner = state.computer?.colour ?? opposite(toMove(state));
      state.ending = { kind: 'resigned', winner };
      state.hint = null;
      return ok([{ type: 'ended' }]);
    }
  }
}

/** The colour of the run's first player: Black between two people, or else the only person. */
export function firstPlayer({ computer }: Options): Colour {
  return computer ? opposite(computer.colour) : 'black';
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
    v.object({ type: v.literal('hint'), point: pointSchema }),
    v.object({ type: v.literal('undo') }),
    v.object({ type: v.literal('resign') }),
  ]),
  giveUp: { type: 'resign' },
  start(options) {
    const game = gameAfter(options);
    const computer = options.computer && { ...options.computer };
    const headStart = hasHeadStart(game);
    return { ...game, computer, hint: null, hints: 0, undos: 0, headStart, ticks: 0 };
  },
  act,
  advance(state, ticks) {
    if (!state.ending) state.ticks += ticks;
    return [];
  },
  outcome,
  table,
  origin: (options) => (hasHeadStart(gameAfter(options)) ? 'continued' : undefined),
  freeAids: scale.freeAids,
  slot: () => 'free',
};

export const versions = [rules];
