import { nextSeed, type Random } from '$lib/core/random';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { chooseMove, STYLES } from '$lib/games/gomoku/engine/levels';
import { positionOf, type Point, type Position } from '$lib/games/gomoku/engine/position';
import { rules, type GomokuTypes } from '$lib/games/gomoku/rules';
import { emptyTranscript } from '$lib/games/gomoku/rules/game';
import { LEVELS, type Level } from '$lib/games/gomoku/rules/options';
import { scale } from '$lib/games/gomoku/rules/scale';
import { fraction, type Skill, type Trial } from './trial';

/** A bot reads ahead on a share of its moves, and plays the rest at a glance, as that level does. */
const PLAYERS: Record<Skill, { reads: number; nodes: number; glance: Level }> = {
  casual: { reads: 0.2, nodes: 100, glance: 'easy' },
  regular: { reads: 0.5, nodes: 128, glance: 'normal' },
  strong: { reads: 0.9, nodes: 900, glance: 'normal' },
};

/** No bot would win often enough against the top of the ladder. This stands in, and is weaker. */
const STAND_IN_NODES = 1600;

// The table is cleared before each search, and a small one holds all that these searches find.
const engine = createEngine({ tableBits: 15 });

function search(position: Position, nodes: number, random: Random): Point | null {
  engine.forget();
  const noise = { seed: nextSeed(random), amount: 40 };
  return engine.analyse(position, { nodes, noise })?.point ?? null;
}

function levelMove(position: Position, level: Level, random: Random): Point | null {
  if (LEVELS.indexOf(level) > LEVELS.indexOf('expert'))
    return search(position, STAND_IN_NODES, random);
  return chooseMove(engine, position, STYLES[level], nextSeed(random));
}

function playerMove(position: Position, skill: Skill, random: Random): Point | null {
  const { reads, nodes, glance } = PLAYERS[skill];
  if (fraction(random) < reads) return search(position, nodes, random);
  return levelMove(position, glance, random);
}

export const gomoku: Trial<GomokuTypes> = {
  rules,
  scale,
  runs: 40,
  step: 5,
  tables: () =>
    LEVELS.map((level) => ({
      ...emptyTranscript(15, 'freestyle'),
      computer: { level, colour: 'white' },
    })),
  play(state, skill, random) {
    const position = positionOf(state);
    const point =
      position.toMove === state.computer?.colour
        ? levelMove(position, state.computer.level, random)
        : playerMove(position, skill, random);
    rules.act(state, point === null ? rules.giveUp : { type: 'place', point });
  },
};
