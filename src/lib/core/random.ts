// Every stored run depends on these exact numbers: this file is part of the saved format.

/** An unsigned 32-bit integer. */
export type Seed = number;

/** A generator's whole state, as plain data that can live inside a game's state. */
export interface Random {
  counter: number;
}

/** 2³² divided by the golden ratio: odd, so the counter visits every value before it repeats. */
const STRIDE = 0x9e3779b9;

/** Spreads each input bit over the whole word, with MurmurHash3's finalising constants. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

export function createRandom(seed: Seed): Random {
  return { counter: scramble(seed) };
}

export function nextSeed(random: Random): Seed {
  random.counter = (random.counter + STRIDE) >>> 0;
  return scramble(random.counter);
}

/** An integer from 0 up to, but not including, `bound`. */
export function nextInt(random: Random, bound: number): number {
  return nextSeed(random) % bound;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[nextInt(random, items.length)];
}

/** Shuffles in place, and returns the same array. */
export function shuffle<Item>(random: Random, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = nextInt(random, last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

export function seedFromText(text: string): Seed {
  let seed = STRIDE;
  for (let index = 0; index < text.length; index++) seed = scramble(seed + text.charCodeAt(index));
  return seed;
}
