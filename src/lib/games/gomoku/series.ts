import type { Deal, Summary } from '$lib/shell/contract/game';
import type { Played } from './names';
import { firstPlayer, type GomokuTypes } from './rules';
import { opposite, type Colour } from './rules/board';
import type { Series } from './rules/options';
import { choicesOf, optionsOf } from './setup/choices';

/** The score of two people's sitting, with this game once it is over. Practice adds nothing to it. */
export function seriesOf({ run, state }: Played): Series | undefined {
  if (state.computer || !state.ending || run.origin === 'practice') return run.options.series;
  const series = { first: 0, second: 0, draws: 0, ...run.options.series };
  const { winner } = state.ending;
  series[winner === null ? 'draws' : winner === firstPlayer(state) ? 'first' : 'second']++;
  return series;
}

/** A draw is half a point each. Null in the first game of a sitting. */
export function seriesPoints(played: Played): Record<Colour, number> | null {
  const series = played.run.options.series && seriesOf(played);
  if (!series) return null;
  const { first, second, draws } = series;
  const [black, white] = firstPlayer(played.state) === 'black' ? [first, second] : [second, first];
  return { black: black + draws / 2, white: white + draws / 2 };
}

/** Each player's wins, losses and draws in the sitting. */
export function seriesResults(played: Played): Summary['series'] {
  const series = seriesOf(played);
  if (!series) return undefined;
  const { first, second, draws: drawn } = series;
  return [
    { won: first, lost: second, drawn },
    { won: second, lost: first, drawn },
  ];
}

/** The same players, with the other one to begin. */
export function withSidesChanged({ options, names }: Deal<GomokuTypes>): Deal<GomokuTypes> {
  const { computer, swapped } = options;
  const sides = computer
    ? { computer: { ...computer, colour: opposite(computer.colour) } }
    : { swapped: !swapped };
  return { options: { ...options, ...sides }, names };
}

export function rematch(played: Played): Deal<GomokuTypes> {
  const { options, names } = played.run;
  const { swapped } = options;
  return {
    options: { ...optionsOf(choicesOf(options)), series: seriesOf(played), swapped },
    names,
  };
}
