import type { Seed } from '$lib/core/random';
import { advance, ticksToNextStep } from '$lib/games/snake/rules/move';
import { LEVEL_SPEEDS, type Level } from '$lib/games/snake/rules/options';
import { chooseWay } from '$lib/games/snake/rules/rival-steering';
import { start } from '$lib/games/snake/rules/start';

/** Steps, which make a minute at Normal's speed. */
const LIMIT = 400;

export interface Round {
  /** A seat, or null for a draw. */
  winner: number | null;
  /** By seat. */
  eaten: number[];
  crashed: boolean[];
}

/** Two rivals on the duel's board. The survivor wins or, if both last, the one that has eaten more. */
export function playRound(strengths: Level[], seed: Seed): Round {
  const state = { ...start({ mode: 'duel', speed: LEVEL_SPEEDS.normal }, seed), started: true };
  const { snakes } = state;
  while (!state.ending && state.beats < LIMIT) {
    snakes.forEach((snake, seat) => {
      snake.turns = [chooseWay(state, snake, strengths[seat], snakes[1 - seat])];
    });
    advance(state, ticksToNextStep(state));
  }
  const eaten = snakes.map((snake) => snake.eaten);
  const crashed = snakes.map(({ crash }) => crash !== null);
  const lead = state.ending ? Number(crashed[1]) - Number(crashed[0]) : eaten[0] - eaten[1];
  return { winner: lead === 0 ? null : lead > 0 ? 0 : 1, eaten, crashed };
}

/** A round for each seed, changing seats each time, told as if the first strength were always in seat 0. */
export function playRounds(pair: Level[], seeds: Seed[]): Round[] {
  return seeds.map((seed, index) => {
    if (index % 2 === 0) return playRound(pair, seed);
    const { winner, eaten, crashed } = playRound(pair.toReversed(), seed);
    return {
      winner: winner === null ? null : 1 - winner,
      eaten: eaten.toReversed(),
      crashed: crashed.toReversed(),
    };
  });
}

/** What seat 0 scored. */
export function pointsOf({ winner }: Round): number {
  return winner === null ? 0.5 : 1 - winner;
}
