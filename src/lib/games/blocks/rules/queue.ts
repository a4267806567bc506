import { createRandom, nextInt, pick, shuffle, type Random, type Seed } from '$lib/core/random';
import { SHAPES, type Form, type Shape } from './piece';

export interface Queue {
  random: Random;
  /** What is left of the bag of seven; null where each piece is drawn by itself. */
  bag: Shape[] | null;
  /** The previews, soonest first. */
  next: Form[];
}

function draw({ random, bag }: Queue): Form {
  if (!bag) return { shape: pick(random, SHAPES), rotation: nextInt(random, 4) };
  if (bag.length === 0) bag.push(...shuffle(random, [...SHAPES]));
  const [shape] = bag.splice(0, 1);
  return { shape, rotation: 0 };
}

/** The `chosen` shapes come before the first bag. */
export function createQueue(seed: Seed, modern: boolean, chosen: Shape[] = []): Queue {
  const queue: Queue = { random: createRandom(seed), bag: modern ? [...chosen] : null, next: [] };
  queue.next = Array.from({ length: modern ? 5 : 1 }, () => draw(queue));
  return queue;
}

export function takeNext(queue: Queue): Form {
  const [form, ...rest] = queue.next;
  queue.next = [...rest, draw(queue)];
  return form;
}
