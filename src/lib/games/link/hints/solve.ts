import { createRandom, nextInt } from '$lib/core/random';
import {
  countPairs,
  isTile,
  kindOf,
  MAX_KINDS,
  positionKey,
  type Board,
  type Cell,
  type Pair,
} from '../rules/board';
import type { Proof } from '../rules/deal';
import { CLEAR, isDone, type Goal } from '../rules/goal';
import { after, moves } from '../rules/moves';
import { connects } from '../rules/path';

/** `lost` is proved as surely as `won` is; `unknown` means that the search was stopped first. */
export type Verdict = { kind: 'won'; proof: Proof } | { kind: 'lost' | 'unknown' };

/**
 * Without gravity or specials, taking tiles away never closes a path. So a move can do no harm if it takes the
 * last of its kind, or leaves just two more that can go straight after it.
 */
function harmlessMove(board: Board): Pair | undefined {
  if (board.lanes.length > 0 || board.specials.size > 0) return undefined;
  const kinds = Array.from({ length: MAX_KINDS }, (): Cell[] => []);
  for (const cell of board.slots) {
    if (isTile(board.cells[cell])) kinds[kindOf(board.cells[cell])].push(cell);
  }
  for (const cells of kinds.filter(({ length }) => length <= 4)) {
    for (const a of cells) {
      for (const b of cells) {
        if (a >= b || !connects(board, a, b)) continue;
        const [c, d] = cells.filter((cell) => cell !== a && cell !== b);
        if (cells.length === 2 || connects(after(board, [a, b]), c, d)) return [a, b];
      }
    }
  }
  return undefined;
}

/** A move that the search has seen, and the way to it. */
interface Step {
  board: Board;
  move: Pair;
  pairsLeft: number;
  previous: Step | null;
}

/** Every chance so far to take two particular tiles, and how often one was taken. */
interface Pairing {
  untried: Step[];
  tries: number;
}

/** More than this at one position are left out, after which no loss can be proved. */
const MOST_CHOICES = 12;
/** How many pairs nearer the end a move must be, to be worth twice the tries. */
const CURIOSITY = 5;

function proofOf(last: Step | null): Proof {
  return last ? [...proofOf(last.previous), last.move] : [];
}

/**
 * After a dead end, most untried moves only reorder what has failed. What frees a board is a pair
 * that could rarely be taken, so the search goes back to one of those.
 */
function mostPromising(pairings: Iterable<Pairing>): Pairing | undefined {
  let best: Pairing | undefined;
  let lowest = Infinity;
  for (const pairing of pairings) {
    const step = pairing.untried.at(-1);
    const cost = step ? step.pairsLeft + CURIOSITY * Math.log2(1 + pairing.tries) : Infinity;
    if (cost < lowest) [best, lowest] = [pairing, cost];
  }
  return best;
}

/** Looks for a way to the goal. It yields at each new position, so it can be put aside. */
export function* search(start: Board, goal: Goal): Generator<void, Verdict> {
  const random = createRandom(0);
  const seen = new Set<string>();
  const pairings = new Map<number, Pairing>();
  let exhaustive = true;

  /** Notes the moves of a new position, and returns the pairing of a random one. */
  function explore(board: Board, previous: Step | null): Pairing | undefined {
    const pairsLeft = countPairs(board);
    const harmless = harmlessMove(board);
    const found: Pairing[] = [];
    for (const move of harmless ? [harmless] : moves(board, nextInt(random, board.slots.length))) {
      const [a, b] = [board.cells[move[0]], board.cells[move[1]]];
      const key = (Math.min(a, b) << 16) + Math.max(a, b);
      const pairing = pairings.get(key) ?? { untried: [], tries: 0 };
      pairings.set(key, pairing);
      pairing.untried.push({ board, move, pairsLeft, previous });
      if (found.push(pairing) === MOST_CHOICES) {
        exhaustive = false;
        break;
      }
    }
    return found[0];
  }

  let board = start;
  let step: Step | null = null;
  while (!isDone(goal, board)) {
    const key = positionKey(board);
    const isNew = !seen.has(key);
    if (isNew) yield;
    seen.add(key);
    const onward: Pairing | undefined = isNew ? explore(board, step) : undefined;
    const pairing: Pairing | undefined = onward ?? mostPromising(pairings.values());
    step = pairing?.untried.pop() ?? null;
    if (!pairing || !step) return { kind: exhaustive ? 'lost' : 'unknown' };
    pairing.tries++;
    board = after(step.board, step.move);
  }
  return { kind: 'won', proof: proofOf(step) };
}

/** Goes on with a search for as long as `mayGoOn`, which is asked at each position, allows. */
export function continueSearch(
  searching: Generator<void, Verdict>,
  mayGoOn: () => boolean,
): Verdict | null {
  while (mayGoOn()) {
    const { done, value } = searching.next();
    if (done) return value;
  }
  return null;
}

export function solve(board: Board, mayGoOn: () => boolean, goal = CLEAR): Verdict {
  return continueSearch(search(board, goal), mayGoOn) ?? { kind: 'unknown' };
}
