// Matches that two players fight over several rounds.
import type { Outcome, PlayerResult } from './rules';

/** Who won each round so far. Null is a drawn round. A new list marks a change to whatever shows it. */
export type Winners = readonly (number | null)[];

export function roundsWonBy(winners: Winners, player: number): number {
  return winners.filter((winner) => winner === player).length;
}

/** The rounds so far decide, unless the first player has conceded. A score is the rounds won. */
export function matchResults(
  winners: Winners,
  conceded: boolean,
): Pick<Outcome, 'result' | 'score' | 'players'> {
  const wins = [0, 1].map((player) => roundsWonBy(winners, player));
  const lead = conceded ? -1 : wins[0] - wins[1];
  const players = [lead, -lead].map((ahead, player): PlayerResult => ({
    result: ahead > 0 ? 'won' : ahead < 0 ? 'lost' : 'drawn',
    score: wins[player],
  }));
  return { ...players[0], players };
}
