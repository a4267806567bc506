// Two players race on the same deal, each at a board of their own, for the best of three rounds.
import { createRandom, nextSeed, shuffle, type Random, type Seed } from '$lib/core/random';
import { ok, refuse, type Result } from '$lib/core/result';
import { matchResults, roundsWonBy } from '$lib/core/rounds';
import { TICKS_PER_SECOND, type GameTypes, type Outcome, type PlayerAction } from '$lib/core/rules';
import { act } from './actions';
import { countPairs, occupiedCells, type Cell, type Pair } from './board';
import { advance, nextChange } from './clock';
import { removeSpecials } from './mechanics';
import { after, anyMove, hasMoves, isMove } from './moves';
import type { DuelOptions } from './options';
import { start, type Action, type Event, type Refusal, type State } from './state';

export const ROUNDS_TO_WIN = 2;
/** Each time a chain grows by so many pairs, it sends frost to the other side. */
export const FROST_CHAIN = 5;
const FROST_TICKS = 4 * TICKS_PER_SECOND;
/** Frost covers one tile in so many. */
const TILES_A_FROST = 3;
export const COUNT_STEP = TICKS_PER_SECOND / 2;
const COUNT_FROM = 3;

export interface Side {
  state: State;
  /** The ticks until the frost on this board melts. */
  frost: number;
  /** By the board's clock. */
  lastPairAt: number;
}

export interface Duel {
  options: DuelOptions;
  random: Random;
  /** Each round waits in `briefing` until it is begun, and then counts down. */
  phase: 'briefing' | 'countdown' | 'playing' | 'over';
  countdown: number;
  sides: Side[];
  /** Who won each round so far. */
  winners: number[];
  /** How many pairs the loser of the last round had left. */
  margin: number;
  /** Each player's, over all rounds. */
  longestChains: number[];
  ticks: number;
}

export type DuelEvent =
  | { type: 'side'; player: number; event: Event }
  /** `player` is the one whose tiles froze, or who won. */
  | { type: 'frozen' | 'roundWon'; player: number };

export interface DuelTypes extends GameTypes {
  options: DuelOptions;
  state: Duel;
  action: Action | PlayerAction<Action>;
  event: DuelEvent;
  refusal: Refusal;
}

type Acted = Result<DuelEvent[], Refusal>;

function dealSides(options: DuelOptions, random: Random): Side[] {
  const seed = nextSeed(random);
  return [0, 1].map(() => ({
    state: { ...start(options, seed), phase: 'briefing' },
    frost: 0,
    lastPairAt: 0,
  }));
}

export function startDuel(options: DuelOptions, seed: Seed): Duel {
  const random = createRandom(seed);
  return {
    options,
    random,
    phase: 'briefing',
    countdown: 0,
    sides: dealSides(options, random),
    winners: [],
    margin: 0,
    longestChains: [0, 0],
    ticks: 0,
  };
}

export function roundsWon({ winners }: Duel, player: number): number {
  return roundsWonBy(winners, player);
}

/** One move is spared, so that frost slows a player and never stops them. Says whether any tile froze. */
function freeze(side: Side, random: Random): boolean {
  const { board } = side.state;
  const spared: Cell[] = anyMove(board, random) ?? [];
  const tiles = occupiedCells(board).filter((cell) => !spared.includes(cell));
  const frozen = shuffle(random, tiles).slice(0, Math.floor(tiles.length / TILES_A_FROST));
  for (const cell of frozen) board.specials.set(cell, { name: 'ice', count: 1 });
  side.frost = FROST_TICKS;
  return frozen.length > 0;
}

function thaw(side: Side): void {
  side.frost = 0;
  removeSpecials(side.state.board, 'ice');
}

/** Whether this is the last move that frost leaves. A shuffle would then undo the player's reading. */
function isLastFreeMove({ frost, state: { board } }: Side, pair: Pair): boolean {
  return frost > 0 && isMove(board, pair) && !hasMoves(after(board, pair));
}

function endRound(duel: Duel, winner: number): void {
  duel.winners.push(winner);
  duel.margin = countPairs(duel.sides[1 - winner].state.board);
  if (roundsWon(duel, winner) < ROUNDS_TO_WIN) {
    duel.phase = 'briefing';
    duel.sides = dealSides(duel.options, duel.random);
  } else {
    duel.phase = 'over';
    duel.sides[1 - winner].state.phase = 'timeUp';
  }
}

function play(duel: Duel, { player, action }: PlayerAction<Action>): Acted {
  if (duel.phase !== 'playing' || action.type !== 'match') return refuse({ kind: 'notNow' });
  const side = duel.sides[player];
  const { state } = side;
  if (isLastFreeMove(side, [action.a, action.b])) thaw(side);
  const acted = act(state, action);
  if (!acted.ok) return acted;

  side.lastPairAt = state.ticks;
  duel.longestChains[player] = Math.max(duel.longestChains[player], state.longestChain);
  const events = acted.value.map((event): DuelEvent => ({ type: 'side', player, event }));
  const sendsFrost = state.chain !== null && state.chain.length % FROST_CHAIN === 0;
  if (state.phase === 'won') {
    endRound(duel, player);
    events.push({ type: 'roundWon', player });
  } else if (sendsFrost && freeze(duel.sides[1 - player], duel.random)) {
    events.push({ type: 'frozen', player: 1 - player });
  }
  return ok(events);
}

export function actInDuel(duel: Duel, action: DuelTypes['action']): Acted {
  if ('player' in action) return play(duel, action);
  if (action.type === 'giveUp' && duel.phase !== 'over') {
    duel.phase = 'over';
    for (const { state } of duel.sides) state.phase = 'gaveUp';
  } else if (action.type === 'begin' && duel.phase === 'briefing') {
    duel.phase = 'countdown';
    duel.countdown = COUNT_FROM * COUNT_STEP;
  } else {
    return refuse({ kind: 'notNow' });
  }
  return ok([]);
}

export function advanceDuel(duel: Duel, ticks: number): DuelEvent[] {
  const events: DuelEvent[] = [];
  const counted = duel.phase === 'countdown' ? Math.min(ticks, duel.countdown) : 0;
  duel.countdown -= counted;
  if (duel.phase === 'countdown' && duel.countdown === 0) {
    duel.phase = 'playing';
    duel.sides.forEach(({ state }, player) => {
      state.phase = 'playing';
      events.push({ type: 'side', player, event: { type: 'begun' } });
    });
  }
  if (duel.phase !== 'playing') return events;

  const passed = ticks - counted;
  duel.ticks += passed;
  for (const side of duel.sides) {
    advance(side.state, passed);
    if (side.frost > passed) side.frost -= passed;
    else thaw(side);
  }
  return events;
}

/** The ticks until the count, a chain or a frost changes by itself. */
export function nextDuelChange({ phase, countdown, sides }: Duel): number {
  if (phase === 'countdown') return countdown % COUNT_STEP || COUNT_STEP;
  return Math.min(...sides.flatMap(({ state, frost }) => [nextChange(state), frost || Infinity]));
}

/** To give up against a bot is to lose. Between two people, the rounds so far decide. */
export function duelOutcome(duel: Duel): Outcome | null {
  if (duel.phase !== 'over') return null;
  const conceded = duel.options.mode === 'duel' && roundsWon(duel, 0) < ROUNDS_TO_WIN;
  const stats = { longestChain: duel.longestChains[0] };
  const results = matchResults(duel.winners, conceded);
  return { ...results, ticks: duel.ticks, penalty: 0, aided: false, stats };
}
