import type { Progress } from '$lib/core/rules';
import { USUAL_SIZE, type Point } from '../rules/board';
import type { RuleSet } from '../rules/lines';
import { parsePoint } from '../rules/notation';
import type { Exercise } from '../training/exercise';

/** For a win, `play` is a solution. Otherwise it is every move that does what is asked. */
type Drawn = [goal: Exercise['goal'], black: string, white: string, play: string, rule?: RuleSet];

const STEPS = {
  fiveEnd: ['win', 'f8 g8 h8 i8', 'e8 g9 h7 i9', 'j8'],
  fiveGap: ['win', 'e7 f8 h10 i11', 'd6 f9 g8 j12', 'g9'],
  four: ['find', 'g8 h8 i8', 'f8 h9 i7', 'j8 k8'],
  openFour: ['win', 'g7 h8 i9', 'h7 i7 g9', 'j10 k11 f6'],
  doubleFour: ['win', 'f7 g7 h7 i8 i9 i10', 'e7 i11 g9 h5 k8 k6', 'i7 j7 i6'],
  three: ['find', 'h8 i8', 'h9 i7', 'g8 j8 f8 k8'],
  threeRoom: ['find', 'g8 h8 h6', 'f8 g7 i9', 'h7 h5 h9'],
  brokenThree: ['win', 'f7 g7 i7', 'g8 h5 i9', 'h7 e7 j7'],
  blockFour: ['defend', 'f7 h8 i9 g9', 'g7 h7 i7 j7', 'k7'],
  blockThree: ['defend', 'h8 i7 g6', 'g9 h9 i9', 'f9 j9'],
  blockBroken: ['defend', 'h6 i9 k8', 'g9 h8 j6', 'i7 f10 k5'],
  fourThree: ['win', 'f7 g7 h7 i8 i9', 'e7 g9 h5 k8 k6', 'i7 j7 i6 i5 i10'],
  fourThreeGap: ['win', 'e7 f8 h10 h9 i9', 'd6 f10 h8 g6 j7', 'g9 i11 f9 e9 j9'],
  doubleThree: ['win', 'g8 h8 i9 i10', 'g10 h6 k9 k7', 'i8 f8 i7 i6 i11'],
  doubleThreeCross: ['win', 'f6 h8 f8 h6', 'g9 e7 i7 g4', 'g7 i9 i5 j4 e9'],
  twoFours: ['win', 'e9 f9 g9 h10 h11 j8 k8', 'd9 h12 f11 g6 j10 k6 e7', 'h9 i9 h8 h7 i8 g8 l8'],
  manyFours: [
    'win',
    'h10 j10 g9 h9 i9 h8 i7 g4',
    'j9 g8 f7 g7 h7 g6 j6 g5',
    'f10 e11 i10 g10 i8 i11 i6',
  ],
  threeFirst: ['win', 'e6 f6 g6 h8 i7 j7', 'd6 g9 j9 k5 g4 e10', 'h7 g7 h6 i6 h9 h10 h5'],
  blockAndThreat: ['win', 'f9 i9 j9 i8', 'h10 h9 h8 j8', 'h7 k10 i6 h11 h12 i10 g8 e10 j5'],
  forbidden: ['win', 'f7 g7 h7 i8 i9 k9', 'e7 f10 h5 k7 k6 l11', 'i7 j7 i6 i5 i10', 'renju'],
  trapThrees: ['win', 'f8 g8 h9 h10 l4', 'i7 j6 k5 d5', 'g9 f10 h8', 'renju'],
  trapOverline: ['win', 'e8 f8 g8 i8 j8 h3', 'h4 h5 h6 d8 k8', 'h7 g7 h8', 'renju'],
  centre: ['find', '', '', 'h8'],
  stayClose: ['find', 'h8', '', 'i9 h9 g9 g8 i8 g7 h7 i7'],
  openTwo: ['find', 'h8', 'h9', 'i9 g9 g8 i8 g7 i7 f8 j8 f10 j10 f6 j6'],
  blockTwo: ['find', 'h8 i9', 'h9', 'g7 j10'],
} satisfies Record<string, Drawn>;

export type Step = keyof typeof STEPS;

export const LESSONS = [
  { id: 'five', steps: ['fiveEnd', 'fiveGap'] },
  { id: 'fours', steps: ['four', 'openFour', 'doubleFour'] },
  { id: 'threes', steps: ['three', 'threeRoom', 'brokenThree'] },
  { id: 'blocking', steps: ['blockFour', 'blockThree', 'blockBroken'] },
  { id: 'fourThree', steps: ['fourThree', 'fourThreeGap'] },
  { id: 'doubleThree', steps: ['doubleThree', 'doubleThreeCross'] },
  { id: 'runOfFours', steps: ['twoFours', 'manyFours'] },
  { id: 'runOfThreats', steps: ['threeFirst', 'blockAndThreat'] },
  { id: 'renju', steps: ['forbidden', 'trapThrees', 'trapOverline'] },
  { id: 'opening', steps: ['centre', 'stayClose', 'openTwo', 'blockTwo'] },
] as const satisfies { id: string; steps: Step[] }[];

export type Lesson = (typeof LESSONS)[number];

function points(names: string): Point[] {
  return names.split(' ').flatMap((name) => parsePoint(USUAL_SIZE, name) ?? []);
}

export function exerciseOf(step: Step): Exercise {
  const [goal, black, white, play, rule = 'freestyle']: Drawn = STEPS[step];
  const setup = { black: points(black), white: points(white) };
  const first = setup.black.length > setup.white.length ? 'white' : 'black';
  const moves = points(play);
  const solution = goal === 'win' ? { moves } : { moves: moves.slice(0, 1), answers: moves };
  return { size: USUAL_SIZE, rule, setup, first, goal, showsForbidden: true, ...solution };
}

export function lessonProgress({ id }: Lesson, stepsDone: number): Progress {
  return { [`lesson ${id}`]: stepsDone };
}

export function stepsDone(progress: Progress, { id, steps }: Lesson): number {
  return Math.max(0, Math.min(steps.length, Math.floor(progress[`lesson ${id}`] ?? 0)));
}
