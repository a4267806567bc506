import { ok, refuse, type Result } from '$lib/core/result';
import {
  createBoard,
  opposite,
  PASS,
  type Board,
  type Colour,
  type Move,
  type Point,
} from './board';
import { linesThrough, winningLines, type RuleSet } from './lines';
import { forbiddenPoints, foulAt, type Foul } from './renju';

/** A game as it is written down. */
export interface Transcript {
  size: number;
  rule: RuleSet;
  /** Stones that stand before the first move. */
  setup: Record<Colour, Point[]>;
  /** Who makes the first of `moves`; the colours then take turns. */
  first: Colour;
  moves: Move[];
}

export type Ending =
  | { kind: 'five'; winner: Colour; lines: Point[][] }
  | { kind: 'resigned' | 'time'; winner: Colour }
  /** Only in a game that was played elsewhere: here a forbidden move is refused. */
  | { kind: 'foul'; winner: 'white'; foul: Foul }
  | { kind: 'full' | 'noLegalPoint' | 'passed'; winner: null };

/** A transcript together with the position that it has reached. */
export interface Game extends Transcript, Board {
  ending: Ending | null;
}

export type IllegalMove =
  { kind: 'over' } | { kind: 'offBoard' } | { kind: 'taken' } | { kind: 'forbidden'; foul: Foul };

export function emptyTranscript(size: number, rule: RuleSet): Transcript {
  return { size, rule, setup: { black: [], white: [] }, first: 'black', moves: [] };
}

/** A copy that shares nothing with its source, and holds nothing else of it. */
export function transcriptOf({ size, rule, setup, first, moves }: Transcript): Transcript {
  return {
    size,
    rule,
    setup: { black: [...setup.black], white: [...setup.white] },
    first,
    moves: [...moves],
  };
}

/** Who makes the move at this index of `moves`. */
export function colourOfMove({ first }: Pick<Transcript, 'first'>, index: number): Colour {
  return index % 2 === 0 ? first : opposite(first);
}

export function toMove(game: Transcript): Colour {
  return colourOfMove(game, game.moves.length);
}

/** The point of the last move, unless that was a pass. */
export function lastStone({ moves }: Transcript): Point | null {
  const last = moves.at(-1) ?? PASS;
  return last === PASS ? null : last;
}

function isRestricted(game: Game): boolean {
  return game.rule === 'renju' && toMove(game) === 'black';
}

/** The empty points that the side to move may not play. */
export function forbiddenNow(game: Game): Point[] {
  return isRestricted(game) && !game.ending ? forbiddenPoints(game) : [];
}

export function whyIllegal(game: Game, point: Move): IllegalMove | null {
  if (game.ending) return { kind: 'over' };
  if (point === PASS) return null;
  if (game.stones[point] === undefined) return { kind: 'offBoard' };
  if (game.stones[point] !== null) return { kind: 'taken' };
  const foul = isRestricted(game) ? foulAt(game, point) : null;
  return foul && { kind: 'forbidden', foul };
}

/** The ending that the newest stones bring about, if any. */
function findEnding(game: Game, newest: Point[]): Ending | null {
  for (const point of newest) {
    const winner = game.stones[point];
    const lines = winner ? winningLines(game, game.rule, point, winner) : [];
    if (winner && lines.length > 0) return { kind: 'five', winner, lines };
  }
  if (!game.stones.includes(null)) return { kind: 'full', winner: null };
  const canMove = game.stones.some((_, point) => whyIllegal(game, point) === null);
  return canMove ? null : { kind: 'noLegalPoint', winner: null };
}

function append(game: Game, move: Move): void {
  if (move !== PASS) game.stones[move] = toMove(game);
  game.moves.push(move);
}

/** Plays for the side to move; or says why not, and changes nothing. */
export function place(game: Game, move: Move): IllegalMove | null {
  const illegal = whyIllegal(game, move);
  if (illegal) return illegal;
  const bothPassed = move === PASS && game.moves.at(-1) === PASS;
  append(game, move);
  game.ending = bothPassed ? { kind: 'passed', winner: null } : findEnding(game, [move]);
  return null;
}

/** Goes back to the position after the first `count` moves. */
export function rewind(game: Game, count: number): void {
  for (const move of game.moves.splice(count)) {
    if (move !== PASS) game.stones[move] = null;
    game.ending = null;
  }
}

/** The game before its first move. */
export function setUp(transcript: Transcript): Game {
  const { black, white } = transcript.setup;
  const board = createBoard(transcript.size, black, white);
  const game: Game = { ...transcriptOf(transcript), ...board, moves: [], ending: null };
  game.ending = findEnding(game, [...black, ...white]);
  return game;
}

/** Plays a transcript through, or names its first illegal move, counted from 1. */
export function playOut(transcript: Transcript): Result<Game, IllegalMove & { move: number }> {
  const game = setUp(transcript);
  for (const point of transcript.moves) {
    const illegal = place(game, point);
    if (illegal) return refuse({ ...illegal, move: game.moves.length + 1 });
  }
  return ok(game);
}

/**
 * The game after the first `count` moves, which must be on free points. A forbidden move loses, and
 * stones played after the end change nothing: opening books show both.
 */
export function gameAfter(transcript: Transcript, count = transcript.moves.length): Game {
  const game = setUp(transcript);
  for (const move of transcript.moves.slice(0, count)) {
    const illegal = place(game, move);
    if (illegal) append(game, move);
    if (illegal?.kind === 'forbidden')
      game.ending = { kind: 'foul', winner: 'white', foul: illegal.foul };
  }
  return game;
}

/** The line of six or more that the last move made without winning, or else no points. */
export function idleOverline(game: Game): Point[] {
  const last = lastStone(game);
  if (last === null || game.ending) return [];
  return linesThrough(game, last, opposite(toMove(game))).find(({ length }) => length > 5) ?? [];
}
