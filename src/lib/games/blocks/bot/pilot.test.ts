import { expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { fieldRules } from '../rules';
import { createFalling } from '../rules/falling';
import { GARBAGE, raise } from '../rules/field';
import { STRENGTHS, type Strength } from '../rules/modes';
import type { Shape } from '../rules/piece';
import { piecesPerSecond, type Event, type State } from '../rules/state';
import { receive } from '../rules/variants/battle';
import { drawField, perform, scene } from '../testing/scenes';
import { Pilot, type Ask } from './pilot';
import { sightOf } from './sight';
import { STYLES } from './styles';
import { think } from './think';

const atOnce: Ask = (question, answer) => answer(think(question));

/** A side on the drawn field. The first of `shapes` is falling, and the rest are the previews. */
function sideWith(picture = '', shapes = ''): State {
  const side = scene(picture, { mode: 'versus', strength: 'master' });
  const [first, ...next] = [...shapes].map((shape) => ({ shape: shape as Shape, rotation: 0 }));
  if (!first) return side;
  side.falling = createFalling(side.field, first);
  side.queue.next = next;
  return side;
}

/** Plays until the side has placed this many pieces in all. A refused key fails the test. */
function playTo(pieces: number, side: State, pilot: Pilot): Event[] {
  const events: Event[] = [];
  while (side.counts.pieces < pieces && !side.ending) {
    events.push(...perform(side, ...pilot.actionsFor(side, 1), 1));
  }
  return events;
}

const pilotOf = (strength: Strength, ask = atOnce): Pilot => new Pilot(strength, 1, ask);

const SLOT = `
  ###.......
  ##...#####
  ###.######`;

test.each(STRENGTHS)('%s keeps its pace, and locks each piece where it meant to', (strength) => {
  const side = sideWith();
  let questions = 0;
  const pilot = pilotOf(strength, (question, answer) => (questions++, atOnce(question, answer)));
  const events = playTo(30, side, pilot);
  expect(side.ending).toBeNull();
  expect(questions).toBe(30);
  expect(events.filter(({ type }) => type === 'dropped')).toHaveLength(30);
  expect(events.some(({ type }) => type === 'held')).toBe(STYLES[strength].holds);
  expect(piecesPerSecond(side)).toBeCloseTo(STYLES[strength].piecesPerSecond, 1);
});

test('Master spins a T into a slot', () => {
  const side = sideWith(SLOT, 'TOLJSZ');
  playTo(3, side, pilotOf('master'));
  expect(side.counts.tSpins).toBe(1);
  expect(side.garbage.attack).toBe(4);
});

test('Master builds T-spins of its own, and keeps back-to-back', () => {
  const side = sideWith();
  const events = playTo(70, side, pilotOf('master'));
  const chained = events.filter((event) => event.type === 'locked' && event.award.backToBack);
  expect(side.counts.tSpins).toBeGreaterThanOrEqual(4);
  expect(chained.length).toBeGreaterThanOrEqual(4);
});

test.each(['easy', 'normal', 'hard', 'master'] as const)('%s digs out of garbage', (strength) => {
  const side = sideWith();
  for (const hole of [2, 2, 7, 7, 7, 0, 0, 4, 4, 4, 9, 9]) raise(side.field, hole);
  playTo(45, side, pilotOf(strength));
  expect(side.ending).toBeNull();
  expect(side.field.filter((row) => row.includes(GARBAGE)).length).toBeLessThanOrEqual(4);
});

test('it cancels an attack that would bury it, with the piece in its hold', () => {
  const side = sideWith('#########. '.repeat(13), 'OSZOSZ');
  side.held = 'I';
  receive(side, 8);
  side.garbage.incoming[0].due = 0;
  const events = playTo(1, side, pilotOf('master'));
  expect(events).toContainEqual({ type: 'attacked', sent: 0, cancelled: 4 });
});

test('it sees neither the bag, the generators nor the holes to come', () => {
  const side = sideWith(SLOT);
  receive(side, 3);
  const other = structuredClone(side);
  other.queue.bag = ['I', 'I', 'I'];
  other.queue.random = createRandom(99);
  other.garbage.random = createRandom(98);
  other.garbage.lastHole = other.garbage.incoming[0].hole = (side.garbage.lastHole + 5) % 10;
  expect(sightOf(other)).toEqual(sightOf(side));
});

test('a new pilot finishes a piece that was left after any key', () => {
  const unbroken = sideWith(SLOT, 'OTTTTT');
  unbroken.held = 'T';
  const resumed = structuredClone(unbroken);
  playTo(1, unbroken, pilotOf('hard'));
  while (resumed.counts.pieces === 0) {
    perform(resumed, ...pilotOf('hard').actionsFor(resumed, 1), 1);
  }
  expect(unbroken.counts.tSpins).toBe(1);
  expect(drawField(resumed.field)).toEqual(drawField(unbroken.field));
  expect(resumed.ticks).toBeLessThanOrEqual(unbroken.ticks);
});

test('an answer that comes after the piece has fallen some rows is still carried out', () => {
  const side = sideWith(SLOT, 'TTTTTT');
  const pilot = pilotOf('master', (question, answer) => {
    fieldRules.advance(side, 200);
    atOnce(question, answer);
  });
  playTo(1, side, pilot);
  expect(side.counts.tSpins).toBe(1);
});

test('it thinks again when the piece has fallen past the way to its place', () => {
  const side = sideWith('..#....#.. '.repeat(17), 'OOOOOO');
  let questions = 0;
  const pilot = pilotOf('normal', (question, answer) => {
    if (++questions > 1) return atOnce(question, answer);
    fieldRules.advance(side, 300);
    const piece = { shape: 'O', rotation: 0, x: 0, y: 0 } as const;
    answer({ hold: false, target: { piece, spin: 'plain' } });
  });
  expect(playTo(1, side, pilot).map(({ type }) => type)).toContain('dropped');
  expect(questions).toBe(2);
});

test('Beginner now and then drops a piece one column off', () => {
  const sight = sightOf(sideWith(SLOT, 'LOTJSZ'));
  const columns = Array.from(
    { length: 200 },
    (_, seed) => think({ sight, strength: 'beginner', seed }).target.piece.x,
  ).sort();
  const slips = columns.map((x) => Math.abs(x - columns[100])).filter(Boolean);
  expect(new Set(slips)).toEqual(new Set([1]));
  expect(slips.length).toBeLessThan(30);
});
