// A beam search over the previews. Its width and depth limit it, and never the clock.
import { attackOf } from '../rules/attack';
import { VISIBLE_ROWS } from '../rules/field';
import type { Shape } from '../rules/piece';
import { award, type Streaks } from '../rules/scoring';
import { MOST_ROWS_A_PIECE } from '../rules/variants/battle';
import { evaluate } from './evaluate';
import { FOOTPRINTS } from './footprints';
import { clearRows, hasHoles, withPiece, type Grid } from './grid';
import { entryOf, findPlacements, type Spot } from './moves';
import type { Sight } from './sight';
import type { Style } from './styles';
import type { Weights } from './weights';

/** What to do with the falling piece. */
export interface Plan {
  hold: boolean;
  target: Spot;
}

/** Where a line of play has got to. */
interface Line {
  grid: Grid;
  held: Shape | null;
  /** How many of the pieces in sight it has taken. */
  taken: number;
  streaks: Streaks;
  /** The rows still on the meter. */
  incoming: number;
  /** The rows let in. Their holes are unknown, so they stay out of the grid and only lift it. */
  risen: number;
  /** The points for its moves. */
  earned: number;
  /** Those, and the points for where they leave it. */
  value: number;
  first: Plan | null;
}

/** The piece to place, and the hold and the queue once it has been taken. */
interface Choice {
  shape: Shape;
  hold: boolean;
  held: Shape | null;
  taken: number;
}

const TOPPED_OUT = -1_000_000;

function choicesOf({ held, taken }: Line, shapes: Shape[], mayHold: boolean): Choice[] {
  const shape = shapes[taken];
  const choices: Choice[] = [{ shape, hold: false, held, taken: taken + 1 }];
  if (!mayHold || held === shape) return choices;
  const swapped = { shape: held ?? shapes[taken + 1], hold: true, held: shape };
  return [...choices, { ...swapped, taken: taken + (held ? 1 : 2) }];
}

function topsOut(grid: Grid, { piece }: Spot, before: number, risen: number): boolean {
  const { bottom } = FOOTPRINTS[piece.shape][piece.rotation];
  const underEntry = grid[3] | grid[4] | grid[5] | grid[6];
  return (
    piece.y + bottom + before >= VISIBLE_ROWS ||
    underEntry >>> Math.max(0, VISIBLE_ROWS - risen) !== 0
  );
}

function extend(line: Line, { hold, held, taken }: Choice, target: Spot, weights: Weights): Line {
  const grid = withPiece(line.grid, target.piece);
  const lines = clearRows(grid);
  const { spin } = target;
  const streaks = { clears: 0, difficult: line.streaks.difficult };
  let { incoming, risen, earned } = line;

  if (lines > 0) {
    streaks.clears = line.streaks.clears;
    const perfect = risen === 0 && grid.every((column) => column === 0);
    const attack = attackOf(award(streaks, { lines, spin, perfect }, 1));
    incoming = Math.max(0, incoming - attack);
    earned += weights.attack * attack;
    earned += (spin === 'plain' ? weights.plainClear : weights.spinClear)[lines];
  } else {
    const rows = Math.min(incoming, MOST_ROWS_A_PIECE);
    incoming -= rows;
    risen += rows;
  }
  if (target.piece.shape === 'T' && (lines === 0 || spin === 'plain')) earned += weights.wastedT;
  if (topsOut(grid, target, line.risen, risen)) earned += TOPPED_OUT;

  let value = earned + evaluate(grid, incoming + risen, weights);
  if (streaks.difficult > 0) value += weights.backToBack;
  if (held === 'T') value += weights.heldT;
  const first = line.first ?? { hold, target };
  return { grid, held, taken, streaks, incoming, risen, earned, value, first };
}

function isSame(one: Line, other: Line): boolean {
  return (
    one.value === other.value &&
    one.held === other.held &&
    one.grid.every((column, x) => column === other.grid[x])
  );
}

/** Keeps the best `width` lines, best first. Two orders of the same moves count once. */
function admit(beam: Line[], line: Line, width: number): void {
  let at = beam.length;
  while (at > 0 && beam[at - 1].value < line.value) at--;
  if (at === width || beam.some((other) => isSame(line, other))) return;
  beam.splice(at, 0, line);
  if (beam.length > width) beam.pop();
}

function deepen(beam: Line[], sight: Sight, style: Style): Line[] {
  const shapes = [sight.piece.shape, ...sight.previews];
  const deeper: Line[] = [];
  for (const line of beam) {
    const isNow = line.first === null;
    for (const choice of choicesOf(line, shapes, style.holds && !(isNow && sight.holdUsed))) {
      const start = isNow && !choice.hold ? sight : entryOf(line.grid, choice.shape);
      if (!start) continue;
      // With nothing to get under, a soft drop is of use only to a T.
      const tucks = style.tucks && (choice.shape === 'T' || hasHoles(line.grid));
      for (const target of findPlacements(line.grid, start, tucks)) {
        admit(deeper, extend(line, choice, target, style.weights), style.width);
      }
    }
  }
  return deeper;
}

/** The first move of the best line that it finds. */
export function search(sight: Sight, style: Style): Plan {
  const { grid, held, streaks, incoming } = sight;
  let beam: Line[] = [
    { grid, held, taken: 0, streaks, incoming, risen: 0, earned: 0, value: 0, first: null },
  ];
  for (let depth = 0; depth < style.depth; depth++) {
    const deeper = deepen(beam, sight, style);
    if (deeper.length === 0) break;
    beam = deeper;
    if (beam.every(({ first }) => first === beam[0].first)) break;
  }
  const [{ first }] = beam;
  if (!first) throw new Error('A falling piece can always be dropped where it is.');
  return first;
}
