import { pick, type Random } from '$lib/core/random';
import { roughness, stackOf } from '$lib/games/blocks/testing/stacker';
import { fieldRules as rules } from '$lib/games/blocks/rules';
import type { Action } from '$lib/games/blocks/rules/actions';
import { createFalling } from '$lib/games/blocks/rules/falling';
import { COLUMNS, fits, landing, stackHeight } from '$lib/games/blocks/rules/field';
import {
  DIFFICULTIES,
  DIG_ROWS,
  isModern,
  isRace,
  MARATHON_LINES,
  SPRINT_LINES,
  type Options,
} from '$lib/games/blocks/rules/modes';
import { PARTS_PER_TICK, partsPerRow } from '$lib/games/blocks/rules/motion';
import { cellsOf, moved, type Piece } from '$lib/games/blocks/rules/piece';
import { rotate } from '$lib/games/blocks/rules/rotation';
import { scale } from '$lib/games/blocks/rules/scale';
import type { FieldTypes, State } from '$lib/games/blocks/rules/state';
import { delay, fraction, type Skill, type Trial } from './trial';

interface Player {
  /** Ticks before a piece's first key, on average, while there is time. */
  think: number;
  /** Ticks from one key to the next. */
  key: number;
  /** How far it misjudges a place, on average. A hole costs about 30. */
  blur: number;
  /** The share of pieces that get one step too many. */
  slips: number;
  /** Up to this height it keeps the right column open for quads. */
  quadsBelow: number;
  holds: boolean;
}

const PLAYERS: Record<Skill, Player> = {
  casual: { think: 50, key: 12, blur: 9, slips: 0.05, quadsBelow: 0, holds: false },
  regular: { think: 27, key: 7, blur: 4, slips: 0.025, quadsBelow: 7, holds: true },
  strong: { think: 15, key: 5, blur: 2, slips: 0.015, quadsBelow: 11, holds: true },
};

const CLOSED_WELL_COST = 60;
const LEFT: Action = { type: 'step', direction: 'left' };
const RIGHT: Action = { type: 'step', direction: 'right' };

interface Plan {
  keys: Action[];
  piece: Piece;
}

function ticksPerRow({ level }: State): number {
  return partsPerRow(level) / PARTS_PER_TICK;
}

/** Each place that a turn and then steps to one side reach, while the piece falls between keys. */
function* plans(state: State, start: Piece, keyTicks: number): Generator<Plan> {
  const { field, options } = state;
  const height = stackHeight(field);
  const rows = keyTicks / ticksPerRow(state);
  for (const turn of [0, 1, 2, 3] as const) {
    const turned = turn ? rotate(field, start, turn, isModern(options))?.piece : start;
    if (!turned) continue;
    for (const [step, by] of [[LEFT, -1] as const, [RIGHT, 1] as const]) {
      let keys: Action[] = turn ? [{ type: 'turn', turn }] : [];
      for (let piece: typeof start = turned; fits(field, piece); keys = [...keys, step]) {
        const landed = landing(field, { ...piece, y: Math.min(piece.y, height) });
        if (piece !== turned || step === LEFT) yield { keys, piece: landed };
        const y = Math.max(landed.y, Math.round(turned.y - keys.length * rows));
        piece = moved(piece, by, y - piece.y);
      }
    }
  }
}

function chooseKeys(state: State, player: Player, random: Random): Action[] {
  const { field, falling, held, holdUsed, options } = state;
  const stack = stackOf(field);
  const hasHoles = stack.some((row, y) => stack[y + 1] & ~row);
  const savesWell = !isRace(options) && !hasHoles && stackHeight(field) < player.quadsBelow;
  const costOf = (piece: Piece): number => {
    const inWell = cellsOf(piece).filter(([x]) => x === COLUMNS - 1);
    const quad = inWell.filter(([, y]) => stack[y] === (1 << (COLUMNS - 1)) - 1).length === 4;
    const waste = savesWell && inWell.length > 0 && !quad ? CLOSED_WELL_COST : 0;
    return roughness(stack, piece) + waste + delay(random, player.blur);
  };

  const choices = [...plans(state, falling.piece, player.key)];
  if (player.holds && isModern(options) && !holdUsed) {
    if (!held) return [{ type: 'hold' }];
    const { piece } = createFalling(field, { shape: held, rotation: 0 });
    for (const plan of fits(field, piece) ? plans(state, piece, player.key) : []) {
      choices.push({ ...plan, keys: [{ type: 'hold' }, ...plan.keys] });
    }
  }
  const costs = choices.map(({ piece }) => costOf(piece));
  const { keys } = choices[costs.indexOf(Math.min(...costs))];
  const slip = fraction(random) < player.slips ? [pick(random, [LEFT, RIGHT])] : [];
  return [...keys, ...slip, { type: 'drop' }];
}

export const blocks: Trial<FieldTypes> = {
  rules,
  scale,
  runs: 30,
  tables: () => [
    ...DIFFICULTIES.map((difficulty): Options => ({
      mode: 'marathon',
      difficulty,
      lines: MARATHON_LINES,
    })),
    ...DIFFICULTIES.map((difficulty): Options => ({ mode: 'marathon', difficulty })),
    ...SPRINT_LINES.map((lines): Options => ({ mode: 'sprint', lines })),
    ...DIG_ROWS.map((lines): Options => ({ mode: 'dig', lines })),
    { mode: 'ultra' },
    { mode: 'daily', day: '2026-01-01' },
    { mode: 'finesse' },
    ...DIFFICULTIES.map((difficulty): Options => ({ mode: 'classic', difficulty })),
  ],
  play(state, skill, random, form) {
    const player = PLAYERS[skill];
    const { pieces } = state.counts;
    const isPlacedAfter = (ticks: number): boolean => {
      rules.advance(state, Math.round(ticks * form));
      return state.ending !== null || state.counts.pieces > pieces;
    };

    // A fast piece cuts thought short, to half of its fall, and what is hurried is judged worse.
    const fall = (state.falling.piece.y - stackHeight(state.field)) * ticksPerRow(state);
    const think = Math.min(player.think, Math.max(player.think / 3, fall / 2));
    const hurry = player.think / think;
    if (isPlacedAfter(think / 2 + delay(random, think / 2))) return;
    const hurried = { ...player, blur: player.blur * hurry, slips: player.slips * hurry };
    for (const key of chooseKeys(state, hurried, random)) {
      rules.act(state, key);
      if (isPlacedAfter(player.key)) return;
    }
  },
};
