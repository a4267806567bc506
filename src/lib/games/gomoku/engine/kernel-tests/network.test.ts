import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../rules/lines';
import { compilePlainKernel } from '../../testing/plain-kernel';
import { crowded, stones } from '../../testing/positions';
import { sideOf } from '../cells';
import { Engine } from '../engine';
import { compiled, createEngine, shippedNetwork } from '../in-node';

const engine = createEngine({ tableBits: 14 });
const plain = new Engine(new WebAssembly.Module(compilePlainKernel()), { tableBits: 14 });
plain.useNetwork(shippedNetwork);

const scoreOf = (position) => engine.load(position).evaluate(sideOf(position.toMove));

describe.each(RULE_SETS)('%s', (rule) => {
  test('vector instructions and plain loops rate and search exactly alike', () => {
    let nodes = 0;
    for (let seed = 0; seed < 30; seed++) {
      const position = crowded(seed, [9, 15, 20][seed % 3], rule, 4 + seed);
      expect(engine.likelyMoves(position)).toEqual(plain.likelyMoves(position));
      const analysis = engine.analyse(position, { nodes: 3000, needsScore: true });
      expect(analysis).toEqual(plain.analyse(position, { nodes: 3000, needsScore: true }));
      nodes += analysis.nodes;
    }
    expect(nodes).toBeGreaterThan(30_000);
  });

  test('a position scores the same when it is turned or mirrored', () => {
    const turn = (point) => (point % 15) * 15 + 14 - Math.floor(point / 15);
    const mirror = (point) => (point % 15) * 15 + Math.floor(point / 15);
    const scores = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const position = crowded(seed, 15, rule, 9);
      scores.add(scoreOf(position));
      for (const move of [turn, mirror]) {
        const moved = {
          ...position,
          black: position.black.map(move),
          white: position.white.map(move),
        };
        expect(scoreOf(moved)).toBe(scoreOf(position));
      }
    }
    expect(scores.size).toBeGreaterThan(15);
  });
});

test('two crossing twos are worth less to Black in Renju, whose double three is barred', () => {
  const [twos, corners] = ['h9 h10 i8 j8', 'g7 k11 f11 k6'];
  const asBlack = scoreOf(stones(twos, corners, 'black', 'renju'));
  expect(asBlack).toBeLessThan(scoreOf(stones(corners, twos, 'white', 'renju')));
  expect(asBlack).toBeLessThan(scoreOf(stones(twos, corners, 'black', 'freestyle')));
});

test('without a network, the engine follows its instinct and refuses to search', () => {
  const bare = new Engine(compiled, { tableBits: 10 });
  const position = stones('h8 i9', 'g9', 'white');
  expect(bare.instinctiveMoves(position)).toEqual(engine.instinctiveMoves(position));
  expect(() => bare.analyse(position, { nodes: 1 })).toThrow('no network');
  expect(() => bare.useNetwork(shippedNetwork.subarray(0, 100))).toThrow('this one has 100');
});

test('the network is under 500 KB gzipped', () => {
  expect(gzipSync(shippedNetwork).length).toBeLessThan(500 * 1024);
});

test('a search that is stopped leaves the engine fit for the next, and its table filled', () => {
  let readings = 0;
  const checkpoint = () => {
    if (++readings === 200) throw new Error('Stopped');
  };
  const stopped = createEngine({ tableBits: 16, checkpoint });
  const position = stones('h8 k5', 'i9', 'white');
  expect(() => stopped.analyse(position, {})).toThrow('Stopped');
  const resumed = stopped.analyse(position, { nodes: 5000 });
  stopped.forget();
  const afresh = stopped.analyse(position, { nodes: 5000 });
  expect(afresh).toEqual(createEngine({ tableBits: 16 }).analyse(position, { nodes: 5000 }));
  expect(resumed.depth).toBeGreaterThan(afresh.depth);
});
