// Two people on one board. A crash loses the round, and the first to three rounds wins.
import { createRandom, nextSeed, type Random, type Seed } from '$lib/core/random';
import { ok, refuse, type Result } from '$lib/core/result';
import { matchResults, roundsWonBy, type Winners } from '$lib/core/rounds';
import { TICKS_PER_SECOND, type Outcome, type PlayerAction } from '$lib/core/rules';
import { opposite, type Direction } from './board';
import { advance, turn } from './move';
import type { Options } from './options';
import { start } from './start';
import type { Action, Refusal, SnakeEvent, State } from './state';

export const ROUNDS_TO_WIN = 3;
export const COUNT_STEP = 40;
const COUNT_TICKS = 3 * COUNT_STEP;
const VERDICT_TICKS = 2 * TICKS_PER_SECOND;

export interface Duel {
  options: Options;
  random: Random;
  phase: 'countdown' | 'playing' | 'verdict' | 'over';
  /** The ticks left of a countdown or a verdict. */
  wait: number;
  /** That of the board in view, from 1. */
  round: number;
  field: State;
  winners: Winners;
  /** The time played, which leaves out the waits. */
  ticks: number;
}

function deal(options: Options, random: Random): State {
  return { ...start(options, nextSeed(random)), started: true };
}

export function startDuel(options: Options, seed: Seed): Duel {
  const random = createRandom(seed);
  const field = deal(options, random);
  return {
    options,
    random,
    phase: 'countdown',
    wait: COUNT_TICKS,
    round: 1,
    field,
    winners: [],
    ticks: 0,
  };
}

/** Before the start, a key only says which way to set off, and the last one counts. */
function aim({ field }: Duel, player: number, direction: Direction): Result<SnakeEvent[], Refusal> {
  const snake = field.snakes[player];
  if (direction === opposite(snake.heading)) return refuse({ kind: 'reverse' });
  snake.turns = direction === snake.heading ? [] : [direction];
  return ok([{ kind: 'turned' }]);
}

export function actInDuel(
  duel: Duel,
  move: Action | PlayerAction<Direction>,
): Result<SnakeEvent[], Refusal> {
  const { phase, field } = duel;
  if (phase === 'over') return refuse({ kind: 'over' });
  if (move === 'giveUp') {
    duel.phase = 'over';
    return ok([]);
  }
  if (typeof move !== 'object' || phase === 'verdict') return refuse({ kind: 'notNow' });
  if (phase === 'countdown') return aim(duel, move.player, move.action);
  return turn(field, field.snakes[move.player], move.action);
}

function endRound(duel: Duel): void {
  const winner = duel.field.snakes.find(({ crash }) => !crash)?.id ?? null;
  duel.winners = [...duel.winners, winner];
  const decided = winner !== null && roundsWonBy(duel.winners, winner) === ROUNDS_TO_WIN;
  duel.phase = decided ? 'over' : 'verdict';
  duel.wait = VERDICT_TICKS;
}

function endWait(duel: Duel): void {
  if (duel.phase === 'countdown') {
    duel.phase = 'playing';
    return;
  }
  duel.phase = 'countdown';
  duel.wait = COUNT_TICKS;
  duel.round++;
  duel.field = deal(duel.options, duel.random);
}

export function advanceDuel(duel: Duel, ticks: number): SnakeEvent[] {
  const events: SnakeEvent[] = [];
  for (let done = 0; done < ticks && duel.phase !== 'over'; done++) {
    if (duel.phase === 'playing') {
      duel.ticks++;
      events.push(...advance(duel.field, 1));
      if (duel.field.ending) endRound(duel);
    } else if (--duel.wait === 0) endWait(duel);
  }
  return events;
}

/** If it is given up, the rounds so far decide. */
export function duelOutcome({ phase, winners, ticks }: Duel): Outcome | null {
  if (phase !== 'over') return null;
  return { ...matchResults(winners, false), ticks, penalty: 0, aided: false, stats: {} };
}
