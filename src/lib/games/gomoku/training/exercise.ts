import { DIRECTIONS, opposite, pointsOf, shift, type Colour, type Point } from '../rules/board';
import { toMove, type Game, type Transcript } from '../rules/game';
import { winningLines } from '../rules/lines';
import { forbiddenPoints } from '../rules/renju';

/** A puzzle, or one step of a lesson. Its moves are a solution. */
export interface Exercise extends Transcript {
  /** A win is played out to five. The others take one move, and a wrong defence is punished. */
  goal: 'win' | 'defend' | 'find';
  /** Where one move is asked for and several would do. */
  answers?: Point[];
  /** For a defence whose answers are not all known: the play that shows a move up, or null if it will do. */
  refute?(point: Point, signal: AbortSignal): Promise<Point[] | null>;
  /** Whether White sees Black's forbidden points without asking for a hint. */
  showsForbidden?: boolean;
}

/** What a move is for, and the stones that it works with or against. */
export interface Idea {
  kind: 'five' | 'block' | 'four' | 'three' | 'quiet' | 'defend';
  stones: Point[];
}

/** By direction, the most stones of a colour that could be in one five with a point. */
function partners(game: Game, point: Point, colour: Colour): Point[][] {
  return DIRECTIONS.map((direction) => {
    let best: Point[] = [];
    for (let start = -4; start <= 0; start++) {
      const five = [0, 1, 2, 3, 4].flatMap(
        (step) => shift(game.size, point, direction, start + step) ?? [],
      );
      if (five.length < 5 || five.some((each) => game.stones[each] === opposite(colour))) continue;
      const own = five.filter((each) => game.stones[each] === colour);
      if (own.length > best.length) best = own;
    }
    return best;
  });
}

export function ideaOf(game: Game, point: Point, goal: Exercise['goal']): Idea {
  const own = partners(game, point, toMove(game));
  const other = partners(game, point, opposite(toMove(game)));
  const most = (lines: Point[][]): number => Math.max(...lines.map(({ length }) => length));
  const idea = (kind: Idea['kind'], lines: Point[][], least = Math.min(2, most(lines))): Idea => ({
    kind,
    stones: lines.filter(({ length }) => length >= least).flat(),
  });
  // The better move of a second try may be an attack.
  if (goal === 'defend' && most(other) >= Math.min(2, most(own))) return idea('defend', other);
  if (most(own) === 4) return idea('five', own, 4);
  if (most(other) === 4) return idea('block', other, 4);
  if (most(other) === 3 && most(own) < 2) return idea('defend', other);
  return idea(most(own) === 3 ? 'four' : most(own) === 2 ? 'three' : 'quiet', own);
}

/** Whether the side to move can make five at once. */
export function hasFive(game: Game): boolean {
  const wins = (point: Point): boolean =>
    winningLines(game, game.rule, point, toMove(game)).length > 0;
  return pointsOf(game, null).some(wins);
}

/** The points that White may aim at, since Black may not play them. */
export function trapsFor(game: Game): Point[] {
  return game.rule === 'renju' && toMove(game) === 'white' && !game.ending
    ? forbiddenPoints(game)
    : [];
}

/** Where White can make five because Black was forbidden to block. */
export function sprungTrap(game: Game): Point | undefined {
  return trapsFor(game).find((point) => winningLines(game, game.rule, point, 'white').length > 0);
}
