import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { chooseMove, STYLES } from '$lib/games/gomoku/engine/levels';
import type { Level } from '$lib/games/gomoku/rules/options';
import type { Player } from './referee';

/** Master searches by the clock. This one stands still while other programs have the processor. */
const processorTime = (): number => process.cpuUsage().user / 1000;

/** An opponent of the ladder. Its moves take their seeds from `nextSeed`. */
export function playerAt(level: Level, nextSeed: () => number): Player {
  const engine = createEngine({ now: processorTime });
  return {
    newGame: () => engine.forget(),
    move: (position) => chooseMove(engine, position, STYLES[level], nextSeed()),
  };
}
