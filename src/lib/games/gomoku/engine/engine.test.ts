import { describe, expect, test } from 'vitest';
import { noSharedData, sharedJson } from '../../../../../tests/shared-data';
import { pointsOf } from '../rules/board';
import { emptyTranscript, gameAfter, place } from '../rules/game';
import { RULE_SETS } from '../rules/lines';
import { foulAt } from '../rules/renju';
import { createEngine } from './in-node';
import { chooseMove, STYLES } from './levels';
import { MARGINS } from './search/margins';
import { afterMove, emptyPosition } from './position';
import { movesToEnd, PROVEN } from './shared/score';
import { boardOf, crowded, points, stones } from '../testing/positions';

/** A clock that gains 150 ms at each reading, so that timed searches are short and repeat exactly. */
let time = 0;
const engine = createEngine({ tableBits: 16, now: () => (time += 150) });
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Runs of two in every direction, so that nobody can make five. */
function deadBoard(rule, empty) {
  const position = emptyPosition(15, rule);
  for (let point = 0; point < 225; point++) {
    const colour = ((point % 15) + 2 * Math.floor(point / 15)) % 4 < 2 ? 'black' : 'white';
    if (!empty.includes(point)) position[colour].push(point);
  }
  return position;
}

test('the next best move after one end of an open three is the other', () => {
  const position = stones('h8 i8 j8', 'a1 a3 a5');
  const [g8, k8] = points('g8 k8');
  const { point, score } = engine.analyse(position, {
    nodes: 2000,
    without: [g8],
    needsScore: true,
  });
  expect([point, movesToEnd(score)]).toEqual([k8, 2]);
});

// One of each kind of style. The other rungs differ from these in their numbers alone.
describe.each(['beginner', 'easy', 'normal', 'steady', 'hard', 'master'])('%s', (level) => {
  const style = STYLES[level];
  const movesIn = (position) => [
    ...new Set(SEEDS.map((seed) => chooseMove(engine, position, style, seed))),
  ];

  test('makes five rather than block a four', () => {
    expect(movesIn(stones('d4 e4 f4 g4 c8', 'c4 d8 e8 f8 g8'))).toEqual(points('h4'));
  });

  test('blocks a four that the last stone made', () => {
    expect(movesIn(stones('c8 k3 k4 k5', 'd8 e8 f8 g8'))).toEqual(points('h8'));
  });

  test('blocks an open four, though the game is lost', () => {
    for (const move of movesIn(stones('a1 k3 k4 k5', 'd8 e8 f8 g8'))) {
      expect(points('c8 h8')).toContain(move);
    }
  });

  test.each(['black', 'white'])('wins with an overline in freestyle, as %s', (colour) => {
    const sides = ['c8 d8 e8 g8 h8', 'a1 a3 a5 o1 o3'];
    const [black, white] = colour === 'black' ? sides : sides.reverse();
    expect(movesIn(stones(black, white, colour))).toEqual(points('f8'));
  });

  test('blocks a four rather than make an overline, under the standard rule', () => {
    const position = stones('c8 d8 e8 g8 h8', 'a1 a2 a3 a4 o1', 'black', 'standard');
    expect(movesIn(position)).toEqual(points('a5'));
  });

  test('plays a legal move in Renju when the only block is forbidden', () => {
    const position = stones('c3 h9 h10 i8 j8', 'd4 e5 f6 g7 a15', 'black', 'renju');
    expect(foulAt(boardOf(position), points('h8')[0])).toBe('doubleThree');
    for (const move of movesIn(position)) {
      expect(pointsOf(boardOf(position), null)).toContain(move);
      expect(foulAt(boardOf(position), move)).toBeNull();
    }
  });

  test('has no move on a full board', () => {
    expect(movesIn(deadBoard('freestyle', []))).toEqual([null]);
  });

  test('varies its play from one opening', () => {
    const lines = SEEDS.map((seed) => {
      let position = stones('h8 k5', 'i9', 'white');
      for (let ply = 0; ply < 6; ply++) {
        position = afterMove(position, chooseMove(engine, position, style, seed));
      }
      return JSON.stringify(position);
    });
    expect(new Set(lines).size).toBeGreaterThan(3);
  });

  test.each(RULE_SETS)('plays whole games of %s without an illegal move', (rule) => {
    for (const size of [5, 9, level === 'master' ? 11 : 20]) {
      const game = gameAfter(emptyTranscript(size, rule));
      for (let position = emptyPosition(size, rule); !game.ending;) {
        const move = chooseMove(engine, position, style, size);
        expect(place(game, move)).toBeNull();
        position = afterMove(position, move);
      }
    }
  });
});

test('a dead, nearly full board is answered without a search', () => {
  const empty = [0, 50, 100, 112, 170, 224];
  const analysis = engine.analyse(deadBoard('renju', empty), {});
  expect(empty).toContain(analysis.point);
  expect(analysis.nodes).toBe(0);
});

test('with no time at all, the move is still legal', () => {
  for (let seed = 0; seed < 100; seed++) {
    const position = { ...crowded(seed, 15, 'renju', 20 + 2 * seed), toMove: 'black' };
    const { point } = engine.analyse(position, { milliseconds: 0 });
    expect(boardOf(position).stones[point]).toBeNull();
    expect(foulAt(boardOf(position), point)).toBeNull();
  }
});

test('White wins in Renju by a four whose block is forbidden', () => {
  const position = stones('c3 h9 h10 i8 j8', 'd4 e5 f6 a15', 'white', 'renju');
  const { point, score } = engine.analyse(position, { nodes: 5000 });
  expect([point, movesToEnd(score)]).toEqual([...points('g7'), 2]);
});

test('normal turns its open three into an open four', () => {
  for (const seed of SEEDS) {
    const move = chooseMove(engine, stones('h8 i8 j8', 'g9 g10 g11'), STYLES.normal, seed);
    expect(points('g8 k8')).toContain(move);
  }
});

test('weak opponents overlook a broken or far three more than a plain one, and normal none', () => {
  const lapses = (level, position, blocks) =>
    Array.from({ length: 200 }, (_, seed) =>
      chooseMove(engine, position, STYLES[level], seed),
    ).filter((move) => !points(blocks).includes(move)).length / 2;
  const percentages = (level) => [
    lapses(level, stones('h8 i8 j8', 'g9 g10', 'white'), 'f8 g8 k8 l8'),
    lapses(level, stones('h8 k8 i8', 'g9 g10', 'white'), 'g8 j8 l8'),
    lapses(level, stones('h8 i8 j8', 'c2 c3', 'white'), 'f8 g8 k8 l8'),
  ];
  const [plain, broken, far] = percentages('easy');
  expect(plain).toBeGreaterThan(5);
  expect(Math.min(broken, far)).toBeGreaterThan(plain + 10);
  expect(percentages('normal')).toEqual([0, 0, 0]);
});

test.skipIf(noSharedData)('a proven win is won in time against a stronger defender', () => {
  const defender = createEngine({ tableBits: 16 });
  let proofs = 0;
  for (const { moves } of sharedJson('gomoku/forced-wins.json').slice(0, 20)) {
    const played = points(moves.replace(/\d+/g, '$& '));
    let position = played.reduce(afterMove, emptyPosition(15, 'freestyle'));
    const attacker = position.toMove;
    const { score } = engine.analyse(position, { nodes: 20_000 });
    if (score < PROVEN) continue;
    proofs++;
    const game = gameAfter({ ...emptyTranscript(15, 'freestyle'), moves: played });
    while (!game.ending) {
      const [player, nodes] = position.toMove === attacker ? [engine, 20_000] : [defender, 40_000];
      const { point } = player.analyse(position, { nodes });
      place(game, point);
      position = afterMove(position, point);
    }
    expect(game.ending.winner).toBe(attacker);
    expect(game.moves.length - played.length).toBeLessThan(2 * movesToEnd(score));
  }
  expect(proofs).toBeGreaterThan(10);
});

test('every margin changes the search', () => {
  const tuned = createEngine({ tableBits: 14 });
  const searches = (margins) => {
    tuned.useMargins(margins);
    tuned.forget();
    const results = [];
    for (let position = stones('h8 k5', 'i9', 'white'); results.length < 10;) {
      results.push(tuned.analyse(position, { nodes: 3000, needsScore: true }));
      position = afterMove(position, results.at(-1).point);
    }
    return JSON.stringify(results);
  };
  const usual = searches(MARGINS);
  expect(
    Object.keys(MARGINS).filter((name) => searches({ ...MARGINS, [name]: 1 }) === usual),
  ).toEqual([]);
  expect(searches(MARGINS)).toBe(usual);
});
