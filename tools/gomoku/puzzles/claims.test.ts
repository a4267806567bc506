import { expect, test } from 'vitest';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { exerciseOf } from '$lib/games/gomoku/lessons/lessons';
import { COLLECTION_SGF, dailyPuzzle, PUZZLES } from '$lib/games/gomoku/puzzles/collection';
import { idOf, KINDS, makePuzzles, shapeOf } from '$lib/games/gomoku/puzzles/puzzle';
import { playOut } from '$lib/games/gomoku/rules/game';
import { points } from '$lib/games/gomoku/testing/positions';
import { addDays } from '$lib/records/days';
import { faultOf, kindOfWin, winsAfterPass } from './claims';

const engine = createEngine({ tableBits: 14 });

test('there are a thousand puzzles, and no two are one position', () => {
  expect(PUZZLES.length).toBeGreaterThanOrEqual(1000);
  expect(PUZZLES.filter((puzzle) => puzzle.id !== idOf(puzzle))).toEqual([]);
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
  expect(makePuzzles(PUZZLES)).toBe(COLLECTION_SGF);
});

test('a position keeps its shape when it is turned or mirrored', () => {
  const shape = (black, white) =>
    shapeOf({ size: 15, first: 'black', setup: { black: points(black), white: points(white) } });
  expect(shape('o2 m1', 'n5')).toBe(shape('a2 c1', 'b5'));
  expect(shape('b15 a13', 'e14')).toBe(shape('a2 c1', 'b5'));
  expect(shape('a2 b5', 'c1')).not.toBe(shape('a2 c1', 'b5'));
});

test('every line is legal, and every win ends in five', () => {
  const faulty = PUZZLES.filter((puzzle) => {
    const played = playOut(puzzle);
    const winner = puzzle.kind === 'defend' ? undefined : puzzle.first;
    return !played.ok || played.value.ending?.winner !== winner;
  });
  expect(faulty).toEqual([]);
});

test.each(KINDS)('the easiest puzzle of kind %s is proved', (kind) => {
  const puzzle = PUZZLES.find((each) => each.kind === kind);
  expect(faultOf(engine, puzzle, 10_000)).toBeNull();
});

test('the proof refuses false claims', () => {
  const fault = (step, kind, moves) =>
    faultOf(engine, { ...exerciseOf(step), kind, moves: points(moves) }, 3000);
  expect(fault('blockThree', 'defend', 'f9')).toBe('j9 may hold too');
  expect(fault('fourThree', 'trap', 'i7 j7 i6 i5 i10')).toBe('the line does not end as claimed');
  expect(fault('three', 'threats', 'g8 a1 j8 f8 k8')).toBe('no win is proved');
  const won = { ...exerciseOf('fourThree'), moves: [] };
  won.setup.black.push(...points('b13 c13 d13 e13'));
  expect([won, exerciseOf('manyFours')].map((start) => winsAfterPass(engine, start, 3000))).toEqual(
    [true, false],
  );
  expect(kindOfWin(exerciseOf('trapThrees'))).toBe('trap');
  expect(kindOfWin({ ...exerciseOf('trapThrees'), rule: 'freestyle' })).toBeNull();
});

test('a year has no daily twice, and a day keeps its puzzle', () => {
  const year = Array.from({ length: 365 }, (_, days) => dailyPuzzle(addDays('2026-03-14', days)));
  expect(new Set(year).size).toBe(365);
  expect(year[0].id).toBe('1rpu62n');
});
