import { describe, expect, test } from 'vitest';
import { Brain } from './pbrain';
import { DEFAULT_SETTINGS, MAX_THREADS, resourcesOf, thinkingTime } from './pbrain-settings';

const POINT = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \S/);

/**
 * A brain whose clock gains a millisecond at each reading. `hear` takes lines between slashes, and
 * `say` does the same but leaves out the remarks.
 */
function brainAfter(script) {
  const clock = { time: 0 };
  const brain = new Brain(() => clock.time++, 1);
  const hear = (lines) => lines.split('/').flatMap((line) => brain.hear(`${line}\r`));
  const say = (lines) => hear(lines).filter((line) => !line.startsWith('MESSAGE'));
  say(script);
  return { brain, clock, hear, say };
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
  'START 15 16',
  'START 15 15 15',
  'SWAP2BOARD/1,1/DONE',
  'SWAP2BOARD/1,1/2,2/1,1/DONE',
  'SWAP2BOARD/1,1/2,2/15,1/DONE',
  'yxboard/1,1/done',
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

test('a fault in INFO is told once, at the next call to move', () => {
  const { say } = brainAfter(QUICK);
  expect(say('INFO timeout_turn soon/ABOUT')).toEqual([expect.stringMatching(/^name=/)]);
  expect(say('BEGIN/BEGIN')).toEqual(['ERROR INFO timeout_turn takes a whole number', '7,7']);
});

test.each([
  [2, 'a continuous game'],
  [3, 'a continuous game'],
  [8, 'caro'],
  [9, 'caro'],
  [16, 'rule 16'],
])('rule %i is refused at every move until it is changed', (rule, name) => {
  const { say } = brainAfter(QUICK);
  expect(say(`INFO rule ${rule}`)).toEqual([]);
  expect(say('BEGIN/TURN 1,1/BOARD/DONE/SWAP2BOARD/DONE')).toEqual(
    Array(4).fill(`ERROR Recess does not play ${name}`),
  );
  expect(say('INFO rule 0/BEGIN')).toEqual(['7,7']);
});

describe('the remark before a move', () => {
  const THINKING = 'START 15/INFO timeout_turn 100';

  test('gives its depth, score and line', () => {
    const [remark, move] = brainAfter(THINKING).hear('BOARD/7,7,1/8,8,2/DONE');
    const [, depth, line] = /^MESSAGE depth (\d+) score -?\d+ nodes \d+ line (.+)$/.exec(remark);
    const points = line.split(' ');
    expect(Number(depth)).toBeGreaterThan(2);
    expect(points[0]).toBe(move);
    expect(points.length).toBeGreaterThan(2);
    expect(new Set([...points, '7,7', '8,8']).size).toBe(points.length + 2);
  });

  test('counts a forced win, and gives the block of its four', () => {
    const fourThree = '3,7,2/4,7,1/5,7,1/6,7,1/7,5,1/7,6,1';
    const [remark] = brainAfter(THINKING).hear(
      `BOARD/${fourThree}/0,0,2/0,14,2/14,0,2/14,14,2/DONE`,
    );
    expect(remark).toMatch(/ score win in 3 nodes \d+ line 7,7 8,7$/);
  });
});

describe('SWAP2BOARD', () => {
  const THINKING = 'START 15/INFO rule 1/INFO timeout_turn 2000';
  const swap2 = (points) => ['SWAP2BOARD', ...points, 'DONE'].join('/');

  test('an empty board gets three stones, within the time', () => {
    const { say, clock } = brainAfter(THINKING);
    clock.time = 0;
    const points = say(swap2([]))[0].split(' ');
    expect(clock.time).toBeLessThan(2000);
    expect(points).toEqual([POINT, POINT, POINT]);
    expect(new Set(points).size).toBe(3);
  });

  test('an even opening gets two more stones', () => {
    const { say } = brainAfter(THINKING);
    const opening = say(swap2([]))[0].split(' ');
    const added = say(swap2(opening))[0].split(' ');
    expect(added).toEqual([POINT, POINT]);
    expect(new Set([...opening, ...added]).size).toBe(5);
  });

  test.each([[['7,7', '0,0', '8,7']], [['7,7', '0,0', '8,7', '14,0', '9,7']]])(
    'it takes Black where Black is better: %j',
    (opening) => {
      expect(brainAfter(THINKING).say(swap2(opening))).toEqual(['SWAP']);
    },
  );

  test('after a swap it plays on with the black stones', () => {
    const { say } = brainAfter(`${THINKING}/${swap2(['7,7', '0,0', '8,7', '14,0', '9,7'])}`);
    expect(say('TURN 0,14')).toEqual([expect.stringMatching(/^(6|10),7$/)]);
  });

  test.each([[['0,0', '7,7', '14,14']], [['0,0', '7,7', '14,14', '8,7', '0,14']]])(
    'it moves as White where White is better, within the time: %j',
    (opening) => {
      const { say, clock } = brainAfter(THINKING);
      clock.time = 0;
      expect(say(swap2(opening))).toEqual([POINT]);
      expect(clock.time).toBeLessThan(2000);
    },
  );
});

describe('under Yixin-Board', () => {
  const YIXIN = 'info show_detail 1/yxshowinfo/START 15 15/INFO max_node -1/INFO rule 2';

  test('rule 2 is Renju', () => {
    const { say } = brainAfter(`${YIXIN}/INFO timeout_turn 0`);
    const white = '2,7,1/3,7,1/4,7,1/6,7,1/7,7,1';
    const black = '0,0,2/0,1,2/0,2,2/0,3,2/14,14,2';
    // An overline wins for White alone.
    expect(say(`start 15 15/board/${white}/${black}/14,10,2/done`)).toEqual(['OK', '5,7']);
    expect(say(`start 15 15/board/${white}/${black}/done`)).toEqual(['OK', '0,4']);
  });

  test('a board is set without a move, and its forbidden points are listed', () => {
    const { say } = brainAfter(YIXIN);
    const stones = '7,11,1/0,0,2/8,11,1/0,2,2/9,9,1/0,4,2/9,10,1/0,6,2';
    expect(say(`yxboard/${stones}/done/yxhashclear/yxstop/yxshowforbid`)).toEqual(['FORBID 0911.']);
    expect(say('INFO rule 1/yxshowforbid')).toEqual(['FORBID .']);
  });

  test('the start before each move leaves the clock as it was set', () => {
    const { say, clock } = brainAfter(`${YIXIN}/INFO timeout_match 600000/INFO time_left 1000`);
    clock.time = 0;
    say('start 15 15/board/7,7,2/done');
    expect(clock.time).toBeLessThan(100);
  });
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
  const bits = (megabytes) =>
    resourcesOf({ ...DEFAULT_SETTINGS, max_memory: megabytes * 2 ** 20 }).tableBits;
  expect(bits(1)).toBeLessThan(bits(1000));
  expect(bits(0)).toBe(bits(1000));
});

test('thread_num is held to the cores and to max_memory', () => {
  const threads = (thread_num, max_memory = 0) =>
    resourcesOf({ ...DEFAULT_SETTINGS, thread_num, max_memory }).threads;
  expect([threads(0), threads(1000), threads(1000, 70 * 2 ** 20)]).toEqual([1, MAX_THREADS, 1]);
});
