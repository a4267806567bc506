// The searches behind a puzzle. The miner, the re-proof and the worker that judges a move share them.
import type { Engine } from '../engine/engine';
import { PROVEN, WIN } from '../engine/shared/score';
import { afterMove, type Point, type Position } from '../engine/position';

/** The most that one search may spend while mining. */
export const MINING_NODES = 30_000;
export const PROVING_NODES = 10 * MINING_NODES;

/** A move, and the plies from before it until the five. */
export interface Forced {
  point: Point;
  plies: number;
}

/** The quickest win that can be proved for the side to move. */
export function findWin(engine: Engine, position: Position, nodes: number): Forced | null {
  const found = engine.analyse(position, { nodes, needsScore: true });
  return found && found.score >= PROVEN ? { point: found.point, plies: WIN - found.score } : null;
}

/** The toughest defence: one that holds as far as the search can tell, or else the longest. */
export type Defence = ({ holds: false } & Forced) | { holds: true; point: Point | null };

/** So many searches' worth of nodes may go into refuting one defence after another. */
const DEFENCE_SEARCHES = 4;

/** Only the side to move has the threat solver's help, so each hopeful defence is played and attacked. */
export function findDefence(engine: Engine, position: Position, nodes: number): Defence {
  const lost: Forced[] = [];
  for (let spent = 0; ;) {
    const without = lost.map(({ point }) => point);
    const best = engine.analyse(position, { nodes: nodes / 10, needsScore: true, without });
    if (!best) break;
    const { point, score } = best;
    if (score <= -PROVEN) {
      lost.push({ point, plies: WIN + score });
      break;
    }
    if (score >= PROVEN || spent > DEFENCE_SEARCHES * nodes) return { holds: true, point };
    const attack = engine.analyse(afterMove(position, point), { nodes, needsScore: true });
    if (!attack || attack.score < PROVEN) return { holds: true, point };
    lost.push({ point, plies: WIN - attack.score + 1 });
    spent += best.nodes + attack.nodes;
  }
  const [longest] = lost.sort((a, b) => b.plies - a.plies);
  return longest ? { holds: false, ...longest } : { holds: true, point: null };
}

/** A win against the toughest defence, up to its five. Null unless every step of it is proved. */
export function winningLine(engine: Engine, start: Position, nodes: number): Point[] | null {
  const line: Point[] = [];
  for (let position = start; ;) {
    const win = findWin(engine, position, nodes);
    if (!win) return null;
    if (win.plies === 1) return [...line, win.point];
    position = afterMove(position, win.point);
    const defence = findDefence(engine, position, nodes);
    if (defence.holds) return null;
    position = afterMove(position, defence.point);
    line.push(win.point, defence.point);
  }
}

/** A move wins, and meets this reply; or it does not, and `line` shows why. */
export type Verdict = { wins: true; reply: Point } | { wins: false; line: Point[] };

/** Judges the move that led to a position. Where the other side now wins, the line runs to its five. */
export function judgeAttack(engine: Engine, after: Position): Verdict {
  const defence = findDefence(engine, after, PROVING_NODES);
  if (!defence.holds) return { wins: true, reply: defence.point };
  const reply = defence.point === null ? [] : [defence.point];
  return { wins: false, line: winningLine(engine, after, MINING_NODES) ?? reply };
}
