// Two fields with the same pieces, each sending the other garbage, for the best of three rounds.
import { createRandom, nextSeed, type Random, type Seed } from '$lib/core/random';
import { ok, refuse, type Result } from '$lib/core/result';
import { matchResults, roundsWonBy, type Winners } from '$lib/core/rounds';
import { TICKS_PER_SECOND, type Outcome, type PlayerAction } from '$lib/core/rules';
import { act } from './act';
import type { Action } from './actions';
import { advance } from './advance';
import type { Options } from './modes';
import { createState, type Event, type Refusal, type State } from './state';
import { receive } from './variants/battle';

export const ROUNDS_TO_WIN = 2;
/** In Versus, the bot is the second player. */
export const BOT = 1;
export const COUNT_STEP = TICKS_PER_SECOND / 2;
/** After a round, its fields stay in view for a while. Then the next are dealt, and counted in. */
const VERDICT_TICKS = 2 * TICKS_PER_SECOND;
const COUNT_TICKS = 3 * COUNT_STEP;

export type Totals = Record<'pieces' | 'keys' | 'faults' | 'attack', number>;

export interface Match {
  options: Options;
  random: Random;
  phase: 'playing' | 'verdict' | 'countdown' | 'over';
  /** The ticks left of a verdict or a countdown. */
  wait: number;
  /** That of the fields in view, from 1. */
  round: number;
  sides: State[];
  /** Null is a round in which both topped out on the same tick. */
  winners: Winners;
  /** Each player's, over the rounds that have ended. */
  totals: Totals[];
  /** The time played, which leaves out the waits. */
  ticks: number;
}

export type MatchEvent =
  { type: 'side'; player: number; event: Event } | { type: 'roundOver'; winner: number | null };

function dealSides(options: Options, random: Random): State[] {
  const seed = nextSeed(random);
  return [0, 1].map(() => createState(options, seed));
}

export function startMatch(options: Options, seed: Seed): Match {
  const random = createRandom(seed);
  return {
    options: { ...options },
    random,
    phase: 'playing',
    wait: 0,
    round: 1,
    sides: dealSides(options, random),
    winners: [],
    totals: [0, 1].map(() => ({ pieces: 0, keys: 0, faults: 0, attack: 0 })),
    ticks: 0,
  };
}

function addTotals({ sides, totals }: Match): void {
  sides.forEach(({ counts, technique, garbage }, player) => {
    totals[player].pieces += counts.pieces;
    totals[player].keys += technique.keys;
    totals[player].faults += technique.faults;
    totals[player].attack += garbage.attack;
  });
}

function endRound(match: Match): MatchEvent {
  const standing = match.sides.findIndex(({ ending }) => !ending);
  const winner = standing < 0 ? null : standing;
  match.winners = [...match.winners, winner];
  addTotals(match);
  const decided = winner !== null && roundsWonBy(match.winners, winner) === ROUNDS_TO_WIN;
  match.phase = decided ? 'over' : 'verdict';
  match.wait = VERDICT_TICKS;
  return { type: 'roundOver', winner };
}

/** Takes what happened on each field: carries attacks across, and ends the round at a top-out. */
function resolve(match: Match, happened: Event[][]): MatchEvent[] {
  const events = happened.flatMap((own, player) =>
    own.map((event): MatchEvent => {
      if (event.type === 'attacked' && event.sent > 0) receive(match.sides[1 - player], event.sent);
      return { type: 'side', player, event };
    }),
  );
  return match.sides.some(({ ending }) => ending) ? [...events, endRound(match)] : events;
}

function giveUp(match: Match): Result<MatchEvent[], Refusal> {
  if (match.phase === 'playing') addTotals(match);
  match.phase = 'over';
  return ok([]);
}

function releaseKeys({ sides }: Match): Result<MatchEvent[], Refusal> {
  const released = sides.filter((side) => act(side, { type: 'releaseKeys' }).ok);
  return released.length > 0 ? ok([]) : refuse({ kind: 'notPressed' });
}

export function actInMatch(
  match: Match,
  move: Action | PlayerAction<Action>,
): Result<MatchEvent[], Refusal> {
  if (match.phase === 'over') return refuse({ kind: 'over' });
  if (!('player' in move)) {
    if (move.type === 'giveUp') return giveUp(match);
    return move.type === 'releaseKeys' ? releaseKeys(match) : refuse({ kind: 'notNow' });
  }
  if (match.phase !== 'playing' || move.action.type === 'giveUp') return refuse({ kind: 'notNow' });
  const acted = act(match.sides[move.player], move.action);
  if (!acted.ok) return acted;
  return ok(
    resolve(
      match,
      match.sides.map((_, player) => (player === move.player ? acted.value : [])),
    ),
  );
}

function endWait(match: Match): void {
  if (match.phase === 'countdown') {
    match.phase = 'playing';
    return;
  }
  match.phase = 'countdown';
  match.wait = COUNT_TICKS;
  match.round++;
  match.sides = dealSides(match.options, match.random).map((side, player) => ({
    ...side,
    handling: match.sides[player].handling,
  }));
}

export function advanceMatch(match: Match, ticks: number): MatchEvent[] {
  const events: MatchEvent[] = [];
  for (let done = 0; done < ticks && match.phase !== 'over'; done++) {
    if (match.phase === 'playing') {
      match.ticks++;
      // Both fields move before either hears of the other, so neither seat is favoured.
      events.push(
        ...resolve(
          match,
          match.sides.map((side) => advance(side, 1)),
        ),
      );
    } else if (--match.wait === 0) endWait(match);
  }
  return events;
}

/** To give up against a bot is to lose. Between two people, the rounds so far decide. */
export function matchOutcome({ phase, options, winners, totals, ticks }: Match): Outcome | null {
  if (phase !== 'over') return null;
  const conceded = options.mode === 'versus' && roundsWonBy(winners, 0) < ROUNDS_TO_WIN;
  const { pieces, attack } = totals[0];
  const results = matchResults(winners, conceded);
  return { ...results, ticks, penalty: 0, aided: false, stats: { pieces, attack } };
}
