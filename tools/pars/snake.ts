import { readdirSync, readFileSync } from 'node:fs';
import { nextSteps } from '$lib/games/snake/bot';
import { parseMazeText } from '$lib/games/snake/formats/text';
import { soloRules as rules, type SoloTypes } from '$lib/games/snake/rules';
import { obstacleTowards } from '$lib/games/snake/rules/collisions';
import { ticksToNextStep } from '$lib/games/snake/rules/move';
import { LEVEL_SPEEDS, LEVELS, STANDARD_FIELD } from '$lib/games/snake/rules/options';
import type { Level, Options } from '$lib/games/snake/rules/options';
import { scale } from '$lib/games/snake/rules/scale';
import { delay, fraction, type Skill, type Trial } from './trial';

interface Player {
  /** Ticks by which a turn comes late, on average. */
  lag: number;
  /** The share of turns that it overlooks, and makes as late as it reacts. */
  lapses: number;
  /** Ticks to find a new way, after an apple or a missed turn. */
  react: number;
  /** A maze's table holds all speeds, so its second star takes Normal and its third Hard. */
  mazeSpeed: Level;
}

const PLAYERS: Record<Skill, Player> = {
  casual: { lag: 3.2, lapses: 0.04, react: 30, mazeSpeed: 'easy' },
  regular: { lag: 2.1, lapses: 0.02, react: 21, mazeSpeed: 'normal' },
  strong: { lag: 1.4, lapses: 0.012, react: 15, mazeSpeed: 'hard' },
};

/** The positions that a bot tries in search of a way out, before it takes a route for a trap. */
const FORESIGHT = 250;

// The app lists the mazes through Vite, which a script lacks.
const MAZES = new URL('../../src/lib/games/snake/levels/', import.meta.url);
const mazes = readdirSync(MAZES)
  .filter((name) => name.endsWith('.txt'))
  .sort()
  .map((name) => {
    const maze = parseMazeText(readFileSync(new URL(name, MAZES), 'utf8'));
    if (!maze.ok) throw new Error(`${name}: ${maze.problem.kind}`);
    return maze.value;
  });

export const snake: Trial<SoloTypes> = {
  rules,
  scale,
  runs: 30,
  tables: (skill) => [
    ...(['classic', 'wrap'] as const).flatMap((mode) =>
      LEVELS.map((level): Options => ({ mode, speed: LEVEL_SPEEDS[level], ...STANDARD_FIELD })),
    ),
    ...mazes.map((maze): Options => {
      return { mode: 'maze', speed: LEVEL_SPEEDS[PLAYERS[skill].mazeSpeed], maze };
    }),
    { mode: 'daily', day: '2026-01-01' },
  ],
  play(state, skill, random, form) {
    const { lag, lapses, react } = PLAYERS[skill];
    const [snake] = state.snakes;
    const { eaten } = snake;
    const step = (): unknown => rules.advance(state, ticksToNextStep(state));

    let missed = false;
    for (const direction of nextSteps(state, FORESIGHT)) {
      if (!state.started || direction !== snake.heading) {
        const { head } = snake;
        const late = delay(random, fraction(random) < lapses ? react : lag);
        rules.advance(state, Math.floor(late * form));
        missed = snake.head !== head;
        rules.act(state, direction);
      }
      step();
      if (missed || state.ending) break;
    }
    if (!missed && snake.eaten === eaten) return;

    // While it looks for the new way it runs straight on, as long as there is room to spare.
    const ready = state.ticks + react * form;
    while (!state.ending && state.ticks < ready && !obstacleTowards(state, snake, snake.heading))
      step();
  },
};
