import { expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { GomocupPlayer } from './gomocup-player';
import { parseMoves, randomOpening } from './openings';
import { playPair } from './referee';
import { matchScoreOf } from './match-score';

const TERMS = { size: 15, rule: 'freestyle' };
const PBRAIN = `node --import tsx -e "import('./tools/cli/pbrain.ts').then((brain) => brain.runPbrain())"`;

const firstEmpty = {
  newGame() {},
  move({ black, white }) {
    let point = 0;
    while (black.includes(point) || white.includes(point)) point += 2;
    return point;
  },
};

test('81 wins in 263 games give a Wilson interval of 25.5% to 36.6%', () => {
  const { low, high } = matchScoreOf([...Array(81).fill(1), ...Array(182).fill(0)]);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
});

test.each([5, 8, 15])('a random opening lies on a board of %i', (size) => {
  const random = createRandom(1);
  const stones = Array.from({ length: 100 }, () => randomOpening(random, size)).flat();
  expect(stones.filter((point) => !(point >= 0 && point < size * size))).toEqual([]);
});

test('a move on a stone forfeits, with either colour', async () => {
  const opening = parseMoves('h8i9', 15);
  const careless = { newGame() {}, move: () => opening[0] };
  const lost = { points: 0, forfeit: true };
  expect(await playPair(careless, firstEmpty, opening, TERMS)).toMatchObject([lost, lost]);
});

test('the engine wins both colours over the Gomocup protocol', async () => {
  const player = new GomocupPlayer(PBRAIN, TERMS, 40);
  const games = await playPair(player, firstEmpty, parseMoves('h8i9j6', 15), TERMS).finally(() =>
    player.close(),
  );
  const won = { points: 1, forfeit: false };
  expect(games).toMatchObject([won, won]);
});

test('a command that ends without answering is named', async () => {
  const player = new GomocupPlayer('exit 0', TERMS, 40);
  await expect(player.newGame()).rejects.toThrow('"exit 0" stopped answering.');
});
