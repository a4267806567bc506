// What holds however the twists are combined. The laws are those of `games/laws.test.ts`.
import { describe, expect, test } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { createRandom, nextInt, pick } from '$lib/core/random';
import { replay } from '$lib/core/replay';
import { MAX_TICKS } from '$lib/core/run';
import { isDuel, rules } from '..';
import { stepTowards } from '../../bot';
import { TWIST_PAIRS } from '../../testing/drawn';
import { mixed, samples } from '../../testing/samples';
import { cellsWith, DIRECTIONS } from '../board';
import { survey } from '../loops';
import { ticksToNextStep } from '../move';
import { TWIST_NAMES } from '../options';
import { chooseWay } from '../rival-steering';
import { bodyCells } from '../snake';

/** Small, so that snakes, walls and toadstools get in one another's way. */
const crowded = (twists) => ({ ...mixed(twists), width: 12, height: 9 });
const mixes = [...TWIST_PAIRS, TWIST_NAMES].map((twists) => [twists.join(' + '), crowded(twists)]);
const ACTIONS = [
  ...DIRECTIONS,
  'boost',
  'ease',
  ...[0, 1].flatMap((player) => DIRECTIONS.map((action) => ({ player, action }))),
];
/** Many times quicker than a deep comparison of typed arrays. */
const json = (value) =>
  JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? part.join() : part));

/** The player steers as a rival would, which takes far less thought than the bot's search. */
function wayOn(state, random) {
  const [player] = state.snakes;
  return chooseWay({ ...state, things: { ...state.things, random } }, player, 'normal', player);
}

function nextMove(state, random) {
  if (isDuel(state)) return samples.next(state, random);
  if (nextInt(random, 10) === 0) return { wait: 2, action: pick(random, ['boost', 'ease']) };
  const way = wayOn(state, random);
  const { turns, heading } = state.snakes[0];
  const mustTurn = !state.started || (turns.length === 0 && way !== heading);
  return mustTurn ? { wait: 0, action: way } : { wait: ticksToNextStep(state), action: 'ease' };
}

test('nine twists make 36 pairs', () => {
  expect(new Set(TWIST_PAIRS.map(String)).size).toBe(36);
});

describe.each([...mixes, ['a duel', samples.options.duel]])('the laws, with %s', (_, options) => {
  function play(seed, turns, advance = rules.advance) {
    const random = createRandom(seed);
    const state = rules.start(options, seed);
    const run = { options, seed, ticks: 0, log: emptyLog() };
    const append = logWriter(run.log);
    const events = [];
    for (let turn = 0; turn < turns && !rules.outcome(state); turn++) {
      const { wait, action } = nextMove(state, random);
      events.push(...advance(state, wait));
      run.ticks += wait;
      if (rules.act(state, action).ok) append(run.ticks, action);
    }
    return { run, state, events };
  }

  test('a run replays from JSON to the same state', () => {
    const events = [1, 2].flatMap((seed) => {
      const { run, state, events } = play(seed, 120);
      expect(json(replay(rules, JSON.parse(JSON.stringify(run))).value.state)).toBe(json(state));
      return events;
    });
    expect(events.map(({ kind }) => kind)).toContain('ate');
  });

  test('advancing in two steps equals advancing in one, from a clone too', () => {
    const advance = (state, ticks) => {
      const twin = structuredClone(state);
      const first = Math.floor(ticks / 3);
      const events = [...rules.advance(twin, first), ...rules.advance(twin, ticks - first)];
      expect(json([rules.advance(state, ticks), state])).toBe(json([events, twin]));
      return events;
    };
    const { state, events } = play(3, 30, advance);
    expect([...events, ...advance(state, 1000)]).not.toEqual([]);
  });

  test('any action is accepted, or refused with a cause and the state untouched', () => {
    const { state } = play(4, 6);
    const accepted = [...ACTIONS, ...ACTIONS].map((action) => {
      const before = json(state);
      const { ok, problem } = rules.act(state, action);
      if (!ok) expect([problem.kind, json(state)]).toEqual([expect.stringMatching(/\w/), before]);
      return ok;
    });
    expect(new Set(accepted)).toEqual(new Set([true, false]));
  });

  test('giving up ends the run, and nothing changes after the outcome', () => {
    const { state } = play(5, 6);
    expect(rules.act(state, rules.giveUp).ok).toBe(true);
    const { score, ticks } = rules.outcome(state);
    expect([score, ticks].filter((n) => !Number.isInteger(n) || n < 0)).toEqual([]);
    const ended = json(state);
    expect(rules.advance(state, MAX_TICKS)).toEqual([]);
    expect([...ACTIONS, rules.giveUp].filter((action) => rules.act(state, action).ok)).toEqual([]);
    expect(json(state)).toBe(ended);
  });
});

/** Snakes move on, so only walls can keep the player from fruit for good. */
describe.each(mixes)('food is within reach, with %s', (_, options) => {
  test('after every step some lies on a cell of its own, and all the floor is on one loop', () => {
    const boards = new Set();
    const random = createRandom(1);
    let meals = 0;
    for (let seed = 1; seed <= 40 && meals < 25; seed++) {
      const state = rules.start(options, seed);
      const [player] = state.snakes;
      while (!state.ending && state.beats < 300) {
        const { board, food, snakes, things } = state;
        const taken = [...food, ...things.poison, ...snakes.flatMap(bodyCells)];
        const isSound =
          food.length > 0 &&
          new Set(taken).size === taken.length &&
          taken.every((cell) => board.tiles[cell] === '.');
        if (!isSound) expect.fail(`Seed ${seed}, beat ${state.beats}: ${json({ food, taken })}`);
        if (!boards.has(board.tiles)) {
          const sizes = survey(board, player.head).loops.map((cells) => cells.length);
          expect(sizes).toEqual([cellsWith(board, '.').length]);
          boards.add(board.tiles);
        }
        stepTowards(state, wayOn(state, random));
      }
      meals += player.eaten;
    }
    expect(meals).toBeGreaterThanOrEqual(25);
    expect(boards.size > 1).toBe(options.twists.includes('walls'));
  });
});
