import { expect, test } from 'vitest';
import { Brain } from './pbrain';
import { DEFAULT_SETTINGS, tableBits, thinkingTime } from './pbrain-settings';

const POINT = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \S/);

/** A brain whose clock gains a millisecond at each reading. `say` takes lines between slashes. */
function brainAfter(script) {
  const clock = { time: 0 };
  const brain = new Brain(() => clock.time++);
  const say = (lines) => lines.split('/').flatMap((line) => brain.hear(`${line}\r`) ?? []);
  say(script);
  return { brain, clock, say };
}

const QUICK = 'START 15/INFO timeout_turn 0';

test.each([15, 20])('plays a game on a board of %i', (size) => {
  const { say, brain } = brainAfter('INFO timeout_turn 0');
  const centre = `${size >> 1},${size >> 1}`;
  expect(say(`START ${size}/BEGIN/TURN ${size - 1},0`)).toEqual(['OK', centre, POINT]);
  expect(say(`RESTART/begin/TAKEBACK ${centre}/TURN ${centre}`)).toEqual([
    'OK',
    centre,
    'OK',
    POINT,
  ]);
  expect(say('ABOUT/INFO folder C:\\a b//END')).toEqual([expect.stringMatching(/^name="Recess"/)]);
  expect(brain.ended).toBe(true);
});

test('takes the stones of BOARD in any order', () => {
  const stones = ['3,3,2', '4,3,2', '5,3,2', '6,3,2', '2,3,1', '9,9,1', '0,14,1', '14,0,1'];
  const { say } = brainAfter(QUICK);
  for (const order of [stones, [...stones].reverse()]) {
    expect(say(`BOARD/${order.join('/')}/DONE`)).toEqual(['7,3']);
  }
});

test.each([
  [0, 'black', '5,7'],
  [1, 'black', '0,4'],
  [1, 'white', '0,4'],
  [4, 'black', '0,4'],
  [4, 'white', '5,7'],
])('under rule %i, %s chooses between an overline and a block', (rule, colour, move) => {
  const own = '2,7,1/3,7,1/4,7,1/6,7,1/7,7,1';
  const other = `0,0,2/0,1,2/0,2,2/0,3,2/14,14,2${colour === 'white' ? '/14,10,2' : ''}`;
  expect(brainAfter(QUICK).say(`INFO rule ${rule}/BOARD/${own}/${other}/DONE`)).toEqual([move]);
});

test.each([
  'START 4',
  'START 21',
  'START',
  'BEGIN',
  'TURN 7,7',
  'TURN 15,0',
  'TURN -1,0',
  'TURN 7',
  'TAKEBACK 0,0',
  'INFO timeout_turn soon',
  'BOARD/1,1,1/1,1,2/DONE',
  'BOARD/1,1,4/DONE',
  'BOARD/1,1/DONE',
])('%s is an error, and changes nothing', (lines) => {
  const { say } = brainAfter(`${QUICK}/BEGIN`);
  expect(say(lines)).toEqual([ERROR]);
  expect(say('TAKEBACK 7,7/BEGIN')).toEqual(['OK', '7,7']);
});

test('a move before START is an error, and another word is unknown', () => {
  expect(brainAfter('').say('BEGIN/TURN 1,1/RESTART/BOARD/DONE/PONDER')).toEqual([
    ...[ERROR, ERROR, ERROR, ERROR],
    expect.stringMatching(/^UNKNOWN/),
  ]);
});

test('a move keeps within timeout_turn', () => {
  const { say, clock } = brainAfter('START 15/INFO timeout_turn 100');
  clock.time = 0;
  say('TURN 7,7');
  expect(clock.time).toBeGreaterThan(50);
  expect(clock.time).toBeLessThan(100);
});

test('a game keeps within timeout_match, though time_left is never sent', () => {
  const { say, clock } = brainAfter('START 15/INFO timeout_match 1000');
  clock.time = 0;
  for (let move = 0; move < 40; move++) say('BOARD/7,7,2/DONE');
  expect(clock.time).toBeLessThan(1000);
});

test('a clock that has run out means at once', () => {
  expect(thinkingTime({ ...DEFAULT_SETTINGS, time_left: -5 })).toBe(0);
});

test('the table shrinks to fit max_memory', () => {
  const bits = (megabytes) => tableBits({ ...DEFAULT_SETTINGS, max_memory: megabytes * 2 ** 20 });
  expect(bits(1)).toBeLessThan(bits(1000));
  expect(bits(0)).toBe(bits(1000));
});
