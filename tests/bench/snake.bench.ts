// The cost of a step at two lengths, alone and with three rivals, and the heap over half an hour of play.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { emptyLog, logLength, logWriter } from '../../src/lib/core/log';
import { TICKS_PER_SECOND } from '../../src/lib/core/rules';
import { soloRules as rules } from '../../src/lib/games/snake/rules';
import { stepTowards } from '../../src/lib/games/snake/bot';
import { tourStep } from '../../src/lib/games/snake/testing/tour';
import { ticksToNextStep } from '../../src/lib/games/snake/rules/move';
import type { Action, State } from '../../src/lib/games/snake/rules/state';
import { median, round } from './support/figures';

const LARGEST = { mode: 'classic', speed: 10, width: 44, height: 30, food: 10 } as const;
const STEPS = 200_000;
const ROUNDS = 15;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** A snake grown by play, on a board then cleared of food so that it stays that long. */
function snakeOf(length: number) {
  const state = rules.start(LARGEST, 1);
  while (state.snakes[0].length < length) stepTowards(state, tourStep(state));
  return { ...state, food: [], servings: 0 };
}

function nanosecondsPerStep(state: State) {
  const before = performance.now();
  for (let step = 0; step < STEPS; step++) stepTowards(state, tourStep(state));
  if (state.ending) throw new Error('The snake died, so its steps were not measured.');
  return ((performance.now() - before) * 1e6) / STEPS;
}

/** The rows that the player tours. A wall parts them from the rivals' five. */
const TOURED_ROWS = 24;
const STEPS_WITH_RIVALS = 4000;

function tourAbove(state: State) {
  return tourStep({ ...state, board: { ...state.board, height: TOURED_ROWS } });
}

/** The fruit and three hard rivals are fenced off, so that they have the same room at any length. */
function withRivals(length: number) {
  const state = rules.start({ ...LARGEST, mode: 'twists', twists: ['rivals'], rivalry: 'hard' }, 1);
  const { width, tiles } = state.board;
  const [fence, pen] = [TOURED_ROWS * width, (TOURED_ROWS + 1) * width];
  state.board.tiles = tiles.slice(0, fence) + '#'.repeat(width) + tiles.slice(pen);
  state.foodCells = state.foodCells.filter((cell) => cell >= pen);
  state.food = [];
  state.things.comebacks = state.snakes.splice(1).map(({ id }) => ({ id, beat: 0 }));
  for (let step = 0; step < 100; step++) stepTowards(state, tourAbove(state));
  const [player] = state.snakes;
  player.growth = length - player.length;
  while (player.growth > 0 && !state.ending) stepTowards(state, tourAbove(state));
  return state;
}

/** Only the steps on which all four snakes are on the board count. */
function nanosecondsPerStepOfFour(state: State) {
  let [steps, spent] = [0, 0];
  while (steps < STEPS_WITH_RIVALS) {
    if (state.ending) throw new Error('The snake died, so its steps were not measured.');
    const [direction, counts] = [tourAbove(state), state.snakes.length === 4];
    const before = performance.now();
    stepTowards(state, direction);
    if (!counts) continue;
    spent += performance.now() - before;
    steps++;
  }
  return (spent * 1e6) / steps;
}

function measureSteps(grown: (length: number) => State, time: (state: State) => number) {
  const states = [10, 1000].map(grown);
  // The two take turns, so that a busy moment slows both alike.
  const rounds = Array.from({ length: ROUNDS }, () => states.map(time));
  console.table(
    states.map(({ snakes: [snake], twists }, index) => ({
      snakes: twists.includes('rivals') ? 4 : 1,
      length: snake.length,
      'ns a step': round(median(rounds.map((times) => times[index]))),
      'in the best round': round(Math.min(...rounds.map((times) => times[index]))),
    })),
  );
}

function heapKilobytes() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1024;
}

/** The heap after each five minutes of one run at top speed, with its log or without. */
function playHalfAnHour(logged: boolean) {
  const state = rules.start(LARGEST, 1);
  const log = emptyLog<Action>();
  const write = logWriter(log);
  const heaps = new Float64Array(7);
  for (let sample = 0; sample < heaps.length; sample++) {
    while (state.ticks < sample * 5 * 60 * TICKS_PER_SECOND) {
      if (state.ending) throw new Error('The run ended before its half hour.');
      const direction = tourStep(state);
      if (rules.act(state, direction).ok && logged) write(state.ticks, direction);
      rules.advance(state, ticksToNextStep(state));
    }
    heaps[sample] = heapKilobytes();
  }
  return { heaps, turns: logLength(log), length: state.snakes[0].length };
}

function measureHeap() {
  // Compiled code comes and goes on the same heap, and is no part of a run's memory.
  setFlagsFromString('--no-opt --no-sparkplug --no-flush-bytecode');
  for (const logged of [true, false, true]) playHalfAnHour(logged);
  const [bare, whole] = [false, true].map(playHalfAnHour);
  console.table(
    [...bare.heaps.keys()].map((sample) => ({
      minutes: sample * 5,
      'KB gained without the log': round(bare.heaps[sample] - bare.heaps[0]),
      'KB gained with it': round(whole.heaps[sample] - whole.heaps[0]),
    })),
  );
  console.log(`${whole.turns} turns logged; the snake reached a length of ${whole.length}.`);
}

measureSteps(snakeOf, nanosecondsPerStep);
measureSteps(withRivals, nanosecondsPerStepOfFour);
measureHeap();
