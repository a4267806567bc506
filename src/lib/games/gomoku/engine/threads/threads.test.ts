import { expect, test } from 'vitest';
import { stones } from '../../testing/positions';
import { compiled, createEngine, shippedNetwork } from '../in-node';
import { LETTER, POST_ENTRIES } from '../shared/table';
import { Exchange } from './exchange';
import { createHelper, Team } from './team';

/** A thread whose kernel sends letters of one repeated number, and lists those that it gets. */
function threadOf(buffer, own) {
  const exchange = new Exchange(buffer, 3, own);
  const memory = new WebAssembly.Memory({ initial: 1 });
  const post = new Int32Array(memory.buffer);
  return (sent = []) => {
    const received = [];
    sent.forEach((number, letter) => post.fill(number, letter * LETTER, (letter + 1) * LETTER));
    exchange.trade({
      memory,
      post: { value: 0 },
      collectPost: () => sent.length,
      deliverPost: (count) => received.push(...post.subarray(0, count * LETTER)),
    });
    return received;
  };
}

const letters = (numbers) => numbers.flatMap((number) => Array(LETTER).fill(number));

test('each thread gets the others’ entries once, and never its own', () => {
  const buffer = Exchange.allocate(3);
  const [first, second, third] = [0, 1, 2].map((own) => threadOf(buffer, own));
  expect(first([1, 2])).toEqual([]);
  expect(second([3])).toEqual(letters([1, 2]));
  expect(third()).toEqual(letters([1, 2, 3]));
  expect([first(), second(), third()]).toEqual([letters([3]), [], []]);
});

test('a thread that keeps up misses nothing as the ring wraps, and one that is overtaken skips ahead', () => {
  const buffer = Exchange.allocate(3);
  const [writer, prompt, late] = [0, 1, 2].map((own) => threadOf(buffer, own));
  for (let round = 0; round < 60; round++) {
    const sent = Array.from({ length: POST_ENTRIES - 1 }, (_, index) => round * 1000 + index);
    writer(sent);
    expect(prompt(), `round ${round}`).toEqual(letters(sent));
  }
  expect(late()).toEqual([]);
  writer([7]);
  expect(late()).toEqual(letters([7]));
});

test('what one search has found lets another reach deeper in the same nodes', () => {
  const position = stones('h8 k5', 'i9', 'white');
  const buffer = Exchange.allocate(2);
  const search = (own, nodes) => {
    const exchange = new Exchange(buffer, 2, own);
    const partners = { trade: (kernel) => (exchange.trade(kernel), true) };
    return createEngine({ tableBits: 16 }).analyse(position, { nodes, partners });
  };
  search(1, 30_000);
  const alone = createEngine({ tableBits: 16 }).analyse(position, { nodes: 5000 });
  expect(search(0, 5000).depth).toBeGreaterThan(alone.depth);
});

test('the leader answers alone if its helper is late, and the helper drops the search that is over', () => {
  const orders = [];
  const parts = { compiled, network: shippedNetwork, tableBits: 14 };
  const partners = new Team([{ postMessage: (order) => orders.push(order) }], parts);
  const position = stones('h8 k5', 'i9', 'white');
  const analyse = (options) =>
    createEngine({ tableBits: 14 }).analyse(position, { nodes: 2000, ...options });
  expect(analyse({ partners })).toEqual(analyse({}));
  expect(orders.map((order) => order.is)).toEqual(['join', 'search']);

  const shared = () => new Int32Array(orders[0].buffer).reduce((sum, word) => sum + word);
  const before = shared();
  orders.forEach(createHelper());
  expect(shared()).toBe(before);
});
