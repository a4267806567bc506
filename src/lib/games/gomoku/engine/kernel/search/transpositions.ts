// A transposition table of fixed size, in pairs of entries that share a cache line. Other threads
// have tables of their own, and are sent the entries that took a search to find.
import { CELL_MASK, NO_CELL } from '../../shared/grid';
import { PROVEN } from '../../shared/score';
import { ENTRY, LETTER, POST_ENTRIES } from '../../shared/table';
import { addressOf, arrayAt } from '../arrays';
import * as board from '../board/board';
import { Cell, Side } from '../board/grid';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

export const MISSING = -1;

// An entry's four integers.
const CHECK = 0;
const SCORE_AND_MOVE = 1;
const DEPTH_AGE_AND_BOUND = 2;
const ESTIMATE = 3;

/** The table lies after all other memory, which grows to hold it. */
const entries = arrayAt<i32>((__heap_base + 63) & ~63);
let mask = 0;
let age = 0;

/** Entries on their way to other threads, or from them. Each is followed by its key. */
export const post = arrayAt<i32>(memory.data(4 * LETTER * POST_ENTRIES));
let posted = 0;

export function allocate(bits: i32): void {
  mask = (ENTRY << bits) - 2 * ENTRY;
  memory.grow(<i32>(addressOf(entries, ENTRY << bits) >> 16) + 1 - memory.size());
}

export function clear(): void {
  memory.fill(addressOf(entries), 0, 4 * (mask + 2 * ENTRY));
}

/** Entries of earlier searches stay usable, but are the first to be replaced. */
export function beginSearch(): void {
  age = (age + 1) & 63;
  posted = 0;
}

export function find(side: Side): i32 {
  return lookUp(board.key(), checkFor(side));
}

export function move(entry: i32): Cell {
  return entries[entry + SCORE_AND_MOVE] & CELL_MASK;
}

export function rememberedMove(side: Side): Cell {
  const entry = find(side);
  return entry === MISSING ? NO_CELL : move(entry);
}

export function score(entry: i32, ply: i32): i32 {
  return shiftProof(entries[entry + SCORE_AND_MOVE] >> 10, -ply);
}

export function depth(entry: i32): i32 {
  return entries[entry + DEPTH_AGE_AND_BOUND] >> 8;
}

export function bound(entry: i32): i32 {
  return entries[entry + DEPTH_AGE_AND_BOUND] & EXACT;
}

export function estimate(entry: i32): i32 {
  return entries[entry + ESTIMATE];
}

// prettier-ignore
export function keep(
  side: Side, ply: i32, depth: i32, bound: i32, score: i32, move: Cell, estimate: i32,
): void {
  const entry = placeFor(board.key(), checkFor(side));
  entries[entry + CHECK] = checkFor(side);
  entries[entry + SCORE_AND_MOVE] = (shiftProof(score, ply) << 10) | move;
  entries[entry + DEPTH_AGE_AND_BOUND] = (depth << 8) | (age << 2) | bound;
  entries[entry + ESTIMATE] = estimate;
  if (posted < POST_ENTRIES && (depth > 0 || isWin(bound, score))) {
    const letter = posted++ * LETTER;
    copyEntry(addressOf(post, letter), addressOf(entries, entry));
    post[letter + ENTRY] = board.key();
  }
}

/** How many entries wait in `post`, which is then taken to be empty. */
export function collectPost(): i32 {
  const count = posted;
  posted = 0;
  return count;
}

/** Takes in the entries that the host has put into `post`, where they know more than the table. */
export function deliverPost(count: i32): void {
  for (let letter = 0; letter < count * LETTER; letter += LETTER) {
    const entry = placeFor(post[letter + ENTRY], post[letter + CHECK]);
    const word = post[letter + DEPTH_AGE_AND_BOUND];
    if (entries[entry + CHECK] === post[letter + CHECK]) {
      if (isWin(bound(entry), score(entry, 0))) continue;
      if (depth(entry) >= word >> 8 && !isWin(word, post[letter + SCORE_AND_MOVE] >> 10)) continue;
    }
    copyEntry(addressOf(entries, entry), addressOf(post, letter));
    entries[entry + DEPTH_AGE_AND_BOUND] = (word & ~(63 << 2)) | (age << 2);
  }
}

function isWin(bound: i32, score: i32): bool {
  return (bound & AT_LEAST) !== 0 && score >= PROVEN;
}

function copyEntry(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
}

function lookUp(key: i32, check: i32): i32 {
  const pair = key & mask;
  if (entries[pair + CHECK] === check) return pair;
  return entries[pair + ENTRY + CHECK] === check ? pair + ENTRY : MISSING;
}

function placeFor(key: i32, check: i32): i32 {
  const entry = lookUp(key, check);
  if (entry !== MISSING) return entry;
  const pair = key & mask;
  return worth(pair) <= worth(pair + ENTRY) ? pair : pair + ENTRY;
}

/** Never 0, which marks an unused entry. */
function checkFor(side: Side): i32 {
  return (board.checkAt(board.height) << 2) | 2 | side;
}

function worth(entry: i32): i32 {
  const word = entries[entry + DEPTH_AGE_AND_BOUND];
  return (word >> 8) - ((age - (word >> 2)) & 63) * 64;
}

/** The search counts a proof's plies from its root; the table counts them from the position. */
function shiftProof(score: i32, plies: i32): i32 {
  return score >= PROVEN ? score + plies : score <= -PROVEN ? score - plies : score;
}
